package io.auger.plugin.text;

import static org.assertj.core.api.Assertions.assertThat;

import io.auger.sdk.AugerException;
import io.auger.sdk.column.Values;
import io.auger.sdk.file.Format;
import io.auger.sdk.file.FormatSettings;
import io.auger.sdk.testkit.SampledTable;
import io.auger.sdk.text.ValueText;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Random rows come back the same wherever ranges and windows cut them, or the cut is noticed. */
class RandomFilesTest {
    private static final List<String> PIECES =
            List.of("a", "é", "灯", "😀", "\"", ",", ";", "-", "\t", "b c", "\n", "\r\n");
    private static final Type ROW = Type.struct(
            List.of(new Field("id", Type.BIGINT), new Field("note", Type.VARCHAR), new Field("kg", Type.DOUBLE)));

    @TempDir
    Path directory;

    @Test
    void rangesAndWindowsChangeNothing() throws IOException {
        Format format = new TextFormatProvider().configure(FormatSettings.DEFAULTS);
        int wrongGuesses = 0;
        for (int seed = 0; seed < 60; seed++) {
            Random random = new Random(seed);
            boolean isLarge = seed % 7 == 0;
            boolean hasLineBreaks = seed % 2 == 0;
            String separator = seed % 3 == 0 ? ";" : ",";
            String lineEnd = random.nextBoolean() ? "\n" : "\r\n";
            StringBuilder content = new StringBuilder("Title" + lineEnd + String.join(separator, "id", "note", "kg"));
            List<String> expected = new ArrayList<>();
            for (int row = 0; row < (isLarge ? 8000 : 50); row++) {
                long id = random.nextLong() >> random.nextInt(64);
                double kg = random.nextInt() / Math.pow(10, random.nextInt(12));
                String note = text(random, isLarge && random.nextInt(1000) == 0 ? 200_000 : 9, hasLineBreaks);
                String cell = note.matches("[^\",;\n]*+") && random.nextBoolean()
                        ? note
                        : '"' + note.replace("\"", "\"\"") + '"';
                content.append(lineEnd).append(String.join(separator, "" + id, cell, "" + kg));
                expected.add(ValueText.json(ROW, Values.column(ROW, List.of(id, note, kg)), 0));
            }
            Path file = Files.writeString(directory.resolve(seed + ".csv"), content);
            long rangeBytes = isLarge ? 100_000 + random.nextInt(300_000) : 1 + random.nextInt(300);
            SampledTable<?, ?> table = SampledTable.guess(format, 20_000, rangeBytes, file);
            assertThat(table.rangeCount()).isGreaterThan(1);
            try {
                assertThat(table.rows()).as("seed %d", seed).isEqualTo(expected);
                assertThat(table.prove().rows()).as("seed %d", seed).isEqualTo(expected);
            } catch (AugerException wrongStart) {
                assertThat(hasLineBreaks).as("seed %d: %s", seed, wrongStart).isTrue();
                assertThat(SampledTable.guess(format, 20_000, Long.MAX_VALUE, file)
                                .rows())
                        .isEqualTo(expected);
                wrongGuesses++;
            }
        }
        assertThat(wrongGuesses).isLessThan(10);
    }

    private static String text(Random random, int longest, boolean hasLineBreaks) {
        return random.ints(random.nextInt(longest), 0, PIECES.size() - (hasLineBreaks ? 0 : 2))
                .mapToObj(PIECES::get)
                .collect(Collectors.joining());
    }
}
