package io.auger.plugin.json;

import static org.assertj.core.api.Assertions.assertThat;

import io.auger.sdk.file.Format;
import io.auger.sdk.file.FormatSettings;
import io.auger.sdk.testkit.SampledTable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Random records, laid out in several ways, come back the same wherever ranges and windows cut them. */
class RandomFilesTest {
    private static final List<String> PIECES = List.of("a", "é", "灯", "😀", "\\\"", "\\\\", "\\n", "{", "]", ",", " ");

    @TempDir
    Path directory;

    @Test
    void rangesAndWindowsChangeNothing() throws IOException {
        Format format = new JsonFormatProvider().configure(FormatSettings.DEFAULTS);
        for (int seed = 0; seed < 30; seed++) {
            Random random = new Random(seed);
            boolean isLarge = seed % 5 == 0;
            List<String> records = IntStream.range(0, isLarge ? 1500 : 40)
                    .mapToObj(i -> record(random, i == 0, isLarge && i > 1))
                    .toList();
            Path file = Files.writeString(directory.resolve(seed + ".json"), layOut(records, seed % 3));
            long rangeBytes = isLarge ? 200_000 + random.nextInt(400_000) : 1 + random.nextInt(400);
            SampledTable<?, ?> table = SampledTable.guess(format, 20_000, rangeBytes, file);
            assertThat(table.rangeCount()).isGreaterThan(1);
            assertThat(table.rows()).as("seed %d", seed).isEqualTo(records);
            assertThat(table.prove().rows()).as("seed %d", seed).isEqualTo(records);
        }
    }

    private static String layOut(List<String> records, int layout) {
        if (layout == 0) {
            return String.join("\n", records);
        }
        List<String> spaced = records.stream()
                .map(record -> record.replaceAll("(\"[a-z_]{2,}\"):", "\n      $1 : "))
                .toList();
        return layout == 1 ? String.join("\r\n\r\n", spaced) : "[\n  " + String.join(",\n  ", spaced) + "\n]\n";
    }

    private static String record(Random random, boolean hasAll, boolean mayBeLong) {
        StringJoiner members = new StringJoiner(",", "{", "}");
        StringJoiner items = new StringJoiner(",", "[", "]");
        for (int i = random.nextInt(4) + (hasAll ? 1 : 0); i > 0; i--) {
            items.add("{\"text\":" + text(random, 8) + ",\"is\":" + random.nextBoolean() + "}");
        }
        int longest = mayBeLong && random.nextInt(100) == 0 ? 150_000 : 20;
        for (String member : List.of(
                "\"id\":" + (random.nextLong() >> random.nextInt(64)),
                "\"a_rather_long_name_for_a_number\":" + random.nextInt() / Math.pow(10, random.nextInt(12)),
                "\"items\":" + items,
                "\"note\":" + text(random, longest))) {
            if (hasAll || random.nextInt(5) > 0) {
                members.add(member);
            }
        }
        return members.toString();
    }

    private static String text(Random random, int longest) {
        return random.ints(random.nextInt(longest), 0, PIECES.size())
                .mapToObj(PIECES::get)
                .collect(Collectors.joining("", "\"", "\""));
    }
}
