package io.auger.plugin.parquet.bytes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.xerial.snappy.Snappy;

class SnappyDecoderTest {
    @Test
    void undoesWhatTheLibraryCompressedAndRefusesItCut() throws IOException {
        Random random = new Random(1);
        for (int trial = 0; trial < 300; trial++) {
            byte[] plain = repetitive(random, 1 + random.nextInt(trial % 30 == 0 ? 200_000 : 3000), 1 << (trial % 9));
            byte[] packed = Snappy.compress(plain);
            byte[] in = Arrays.copyOf(packed, packed.length + PooledBuffer.PADDING);
            byte[] out = new byte[3 + plain.length + PooledBuffer.PADDING];
            assertThat(SnappyDecoder.decompress(in, 0, packed.length, out, 3, plain.length))
                    .isEqualTo(plain.length);
            assertThat(Arrays.copyOfRange(out, 3, 3 + plain.length)).isEqualTo(plain);
            assertThat(SnappyDecoder.decompress(in, 0, packed.length - 1, out, 3, plain.length))
                    .isNotEqualTo(plain.length);
        }
    }

    @Test
    void readsCopiesWithFourBytesOfDistanceAndRefusesNone() {
        byte[] in = Arrays.copyOf(new byte[] {5, 1 << 2, 'a', 'b', (2 << 2) | 3, 2, 0, 0, 0}, 40);
        byte[] out = new byte[40];
        assertThat(SnappyDecoder.decompress(in, 0, 9, out, 0, 5)).isEqualTo(5);
        assertThat(new String(out, 0, 5, UTF_8)).isEqualTo("ababa");
        in[5] = 0;
        assertThat(SnappyDecoder.decompress(in, 0, 9, out, 0, 5)).isEqualTo(-1);
    }

    private static byte[] repetitive(Random random, int size, int longestStretch) {
        byte[] bytes = new byte[size];
        for (int at = 0; at < size; ) {
            int distance =
                    at == 0 || random.nextBoolean() ? 0 : 1 + random.nextInt(Math.min(at, 1 << random.nextInt(17)));
            for (int end = Math.min(size, at + 1 + random.nextInt(longestStretch)); at < end; at++) {
                bytes[at] = distance == 0 ? (byte) random.nextInt() : bytes[at - distance];
            }
        }
        return bytes;
    }
}
