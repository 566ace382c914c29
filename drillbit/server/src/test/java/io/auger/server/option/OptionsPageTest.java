package io.auger.server.option;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Keeps the lists of docs/options.md true to the code. Run it with -Ddocs.update to rewrite them. */
class OptionsPageTest {
    private static final Path PAGE = Path.of("../../docs/options.md");
    private static final String MARK =
            "<!-- The rest is generated: mvn -pl drillbit/server -am test -Ddocs.update -->\n";

    @Test
    void thePageIsCurrent() throws IOException {
        StringBuilder effective =
                new StringBuilder("\n## Options with an effect\n\n| Name | Default | Meaning |\n|---|---|---|\n");
        StringBuilder others = new StringBuilder("\n## Accepted, with no effect\n\n```\n");
        for (Option option : OptionCatalog.all()) {
            if (option.description().equals(OptionCatalog.NO_EFFECT)) {
                others.append(option.name()).append('\n');
            } else {
                effective.append("| `%s` | `` %s `` | %s |\n"
                        .formatted(option.name(), option.defaultValue(), option.description()));
            }
        }
        String expected = Files.readString(PAGE).split(Pattern.quote(MARK))[0] + MARK + effective + others + "```\n";
        if (Boolean.getBoolean("docs.update")) {
            Files.writeString(PAGE, expected);
        }
        assertThat(PAGE).hasContent(expected);
    }

    @Test
    void everyConstantIsInTheCatalog() throws IllegalAccessException {
        for (var constant : Option.class.getFields()) {
            assertThat(OptionCatalog.all()).contains((Option) constant.get(null));
        }
    }
}
