package io.auger.sdk.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.auger.sdk.AugerException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;

/** Text in another encoding, as UTF-8. */
final class Transcoder extends InputStream {
    private final String path;
    private final Charset charset;
    private final Reader reader;
    private final char[] chars = new char[8192];
    private ByteBuffer encoded = ByteBuffer.allocate(0);

    Transcoder(String path, InputStream in, Charset charset) {
        this.path = path;
        this.charset = charset;
        this.reader = new InputStreamReader(in, charset.newDecoder());
    }

    @Override
    public int read() throws IOException {
        return hasMore() ? encoded.get() & 0xFF : -1;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        if (!hasMore()) {
            return -1;
        }
        int count = Math.min(length, encoded.remaining());
        encoded.get(into, offset, count);
        return count;
    }

    private boolean hasMore() throws IOException {
        if (encoded.hasRemaining()) {
            return true;
        }
        try {
            int count = reader.read(chars, 0, chars.length - 1);
            if (count > 0 && Character.isHighSurrogate(chars[count - 1])) {
                chars[count++] = (char) reader.read();
            }
            encoded = UTF_8.encode(CharBuffer.wrap(chars, 0, Math.max(count, 0)));
            return count > 0;
        } catch (CharacterCodingException e) {
            throw new AugerException(path + " has bytes that are not " + charset.name() + " text", e);
        }
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }
}
