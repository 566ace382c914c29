package io.auger.server;

import static org.assertj.core.api.Assertions.assertThat;

import io.auger.sdk.AugerException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * One block of a .test file. Blocks are separated by a blank line. The first line is {@code statement}, {@code query},
 * {@code query ordered} or {@code error}; then comes the SQL; then, after {@code ----}, the column names and the rows,
 * separated by tabs, or the fragments that the error must contain. {@code ${HERE}} is the file's folder.
 */
record SqlCase(int line, String kind, String sql, List<String> expected) {
    static List<SqlCase> read(Path file) throws IOException {
        List<SqlCase> cases = new ArrayList<>();
        List<String> lines = Files.readAllLines(file);
        for (int start = 0, end; start < lines.size(); start = end + 1) {
            end = start;
            if (lines.get(start).isEmpty() || lines.get(start).startsWith("#")) {
                continue;
            }
            while (end < lines.size() && !lines.get(end).isEmpty()) {
                end++;
            }
            List<String> block = lines.subList(start, end);
            int divider = block.contains("----") ? block.indexOf("----") : block.size();
            String sql = String.join("\n", block.subList(1, divider))
                    .replace("${HERE}", file.toAbsolutePath().getParent().toString());
            cases.add(new SqlCase(
                    start + 1, block.get(0), sql, block.subList(Math.min(block.size(), divider + 1), block.size())));
        }
        return cases;
    }

    void check(Session session) {
        if (kind.equals("error")) {
            AugerException error = org.junit.jupiter.api.Assertions.assertThrows(
                    AugerException.class, () -> Answers.of(session, sql), sql);
            assertThat(error.getMessage()).as(sql).doesNotContain("Internal error");
            expected.forEach(fragment -> assertThat(error.getMessage()).as(sql).containsIgnoringCase(fragment));
            return;
        }
        List<String> answer = Answers.of(session, sql);
        if (!kind.equals("statement")) {
            assertThat(kind).isIn("query", "query ordered");
            assertThat(comparable(answer)).as(sql).containsExactlyElementsOf(comparable(expected));
        }
    }

    private List<String> comparable(List<String> lines) {
        List<String> rows =
                new ArrayList<>(lines.stream().skip(1).map(Answers::normalized).toList());
        if (kind.equals("query")) {
            Collections.sort(rows);
        }
        rows.add(0, lines.get(0));
        return rows;
    }
}
