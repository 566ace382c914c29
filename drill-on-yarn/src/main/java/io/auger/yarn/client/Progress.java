package io.auger.yarn.client;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Prints a dot for each twentieth of the bytes that pass. */
final class Progress extends FilterOutputStream {
    private static final int DOTS = 20;
    private static final long LEAST_STEP = 1 << 20;

    private final long step;
    private long written;

    Progress(OutputStream out, long expectedBytes) {
        super(out);
        step = Math.max(LEAST_STEP, expectedBytes / DOTS);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        out.write(bytes, offset, length);
        if ((written + length) / step > written / step) {
            System.out.print('.');
            System.out.flush();
        }
        written += length;
    }
}
