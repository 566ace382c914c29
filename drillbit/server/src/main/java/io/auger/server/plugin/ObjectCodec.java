package io.auger.server.plugin;

import io.auger.sdk.AugerException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamClass;
import java.io.Serializable;

/** Serializes objects that may be of plugins' classes, for a Drillbit that has the same plugins and is trusted. */
public record ObjectCodec(PluginLoader plugins) {
    private static final String SERVER = "";

    public byte[] encode(Serializable value) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes) {
            @Override
            protected void annotateClass(Class<?> type) throws IOException {
                writeUTF(type.getClassLoader() instanceof PluginClassLoader plugin ? plugin.getName() : SERVER);
            }
        }) {
            out.writeObject(value);
        } catch (IOException e) {
            throw new AugerException("Cannot send the query to other Drillbits: " + e, e);
        }
        return bytes.toByteArray();
    }

    public Object decode(InputStream bytes) {
        try (ObjectInputStream in = new ObjectInputStream(bytes) {
            @Override
            protected Class<?> resolveClass(ObjectStreamClass description) throws IOException, ClassNotFoundException {
                String plugin = readUTF();
                ClassLoader loader = plugin.equals(SERVER) ? plugins.resources() : plugins.loaderOf(plugin);
                return Class.forName(description.getName(), false, loader);
            }
        }) {
            return in.readObject();
        } catch (IOException | ClassNotFoundException e) {
            throw new AugerException(
                    "A Drillbit cannot read its part of the query. Do all have the same plugins? " + e, e);
        }
    }
}
