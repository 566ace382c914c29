package io.auger.server.udf;

import static java.util.Objects.requireNonNull;

import io.auger.sdk.AugerException;
import java.io.IOException;
import java.io.InputStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Under NULL_IF_NULL, Drill marks a result as set if an argument's column could hold a NULL, and otherwise leaves that to
 * the function. So some functions never mark their result, and others leave it unmarked to mean NULL. Only their code
 * tells the two apart.
 */
final class NullResults {
    private NullResults() {}

    static boolean marksItsResult(Class<?> function, Class<?> holder) {
        ClassNode code = new ClassNode();
        try (InputStream in = function.getResourceAsStream("/" + Type.getInternalName(function) + ".class")) {
            new ClassReader(requireNonNull(in)).accept(code, ClassReader.SKIP_DEBUG);
        } catch (IOException e) {
            throw new AugerException("Class " + function.getName() + " cannot be read: " + e.getMessage(), e);
        }
        for (MethodNode method : code.methods) {
            for (AbstractInsnNode step : method.instructions) {
                if (step instanceof FieldInsnNode field
                        && field.getOpcode() == Opcodes.PUTFIELD
                        && field.owner.equals(Type.getInternalName(holder))
                        && field.name.equals("isSet")
                        && field.getPrevious().getOpcode() != Opcodes.ICONST_0) {
                    return true;
                }
            }
        }
        return false;
    }
}
