package io.auger.yarn.shared;

import static java.util.Objects.requireNonNullElse;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** YARN's account of a container's end, which repeats itself around the end of the container's standard error. */
public final class Diagnostics {
    private static final Pattern STANDARD_ERROR =
            Pattern.compile("Last \\d+ bytes of stderr :\n(.*?)(\n\n\n|$)", Pattern.DOTALL);

    private Diagnostics() {}

    /** The end of standard error if there is any, and otherwise YARN's own words. */
    public static String essenceOf(@Nullable String diagnostics, String ifEmpty) {
        String text = requireNonNullElse(diagnostics, "");
        Matcher error = STANDARD_ERROR.matcher(text);
        String essence = error.find()
                        && !error.group(1).startsWith("\n")
                        && !error.group(1).isBlank()
                ? error.group(1)
                : text;
        return essence.isBlank() ? ifEmpty : essence.strip();
    }
}
