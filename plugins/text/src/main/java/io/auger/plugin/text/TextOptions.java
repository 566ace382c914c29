package io.auger.plugin.text;

import io.auger.sdk.AugerException;
import io.auger.sdk.file.FormatSettings;
import io.auger.sdk.type.Field;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Drill's text format properties, with {@code encoding}, and what the query says about the table.
 *
 * @param dialect as it is set, with Drill's defaults
 * @param fixed the properties that are not to be detected: arguments, and stored ones that differ from the default
 * @param hasHeader null if that is to be detected
 * @param skipsTotalRow null if the user has not said what a last row of totals is
 * @param isWritten whether the files are {@link TextWriter}'s, in which there is nothing to detect or pass over
 * @param isArray whether the query uses {@code columns}
 */
record TextOptions(
        Dialect dialect,
        Set<String> fixed,
        @Nullable Boolean hasHeader,
        boolean skipsFirstLine,
        @Nullable Boolean skipsTotalRow,
        @Nullable Charset encoding,
        boolean isWritten,
        boolean isArray,
        FormatSettings settings) {
    static final String ARRAY = "columns";
    static final String SEPARATOR = "fieldDelimiter";
    static final String LINE_END = "lineDelimiter";
    static final String QUOTE = "quote";
    static final String ESCAPE = "escape";
    static final String COMMENT = "comment";
    static final String ENCODING = "encoding";
    static final String SKIP_TOTAL_ROW = "skipTotalRow";
    static final String WRITTEN_HEADER = "writtenHeader";

    private static final String SEPARATOR_ALIAS = "delimiter";
    private static final String EXTRACT_HEADER = "extractHeader";
    private static final String SKIP_FIRST_LINE = "skipFirstLine";
    private static final int MAX_LINE_END = 16;

    static TextOptions of(FormatSettings settings) {
        settings.allowArguments(
                SEPARATOR,
                SEPARATOR_ALIAS,
                LINE_END,
                QUOTE,
                ESCAPE,
                COMMENT,
                SKIP_FIRST_LINE,
                EXTRACT_HEADER,
                SKIP_TOTAL_ROW,
                ENCODING,
                WRITTEN_HEADER);
        Set<String> fixed = new TreeSet<>();
        String separator = text(settings, separatorName(settings), ",", fixed);
        if (fixed.remove(SEPARATOR_ALIAS)) {
            fixed.add(SEPARATOR);
        }
        String lineEnd = text(settings, LINE_END, "\n", fixed).replace("\r\n", "\n");
        if (separator.isEmpty() || lineEnd.isEmpty() || lineEnd.length() > MAX_LINE_END) {
            throw new AugerException(SEPARATOR + " needs a character, and " + LINE_END + " from 1 to " + MAX_LINE_END);
        }
        int quote = character(settings, QUOTE, "\"", fixed);
        int escape = character(settings, ESCAPE, "\"", fixed);
        Dialect dialect = new Dialect(
                Character.toString(separator.codePointAt(0)),
                lineEnd.equals("\n") ? lineEnd : text(settings, LINE_END, "\n", fixed),
                quote,
                fixed.contains(ESCAPE) ? escape : quote,
                character(settings, COMMENT, "#", fixed),
                false);

        boolean extractsHeader = FormatSettings.flag(EXTRACT_HEADER, settings.property(EXTRACT_HEADER), false);
        Object written = settings.property(WRITTEN_HEADER);
        Object skipsTotalRow = settings.property(SKIP_TOTAL_ROW);
        Boolean hasHeader = null;
        if (extractsHeader || isArgument(settings, EXTRACT_HEADER)) {
            hasHeader = extractsHeader;
        } else if (written != null) {
            hasHeader = FormatSettings.flag(WRITTEN_HEADER, written, false);
        }
        return new TextOptions(
                dialect,
                fixed,
                hasHeader,
                !extractsHeader && FormatSettings.flag(SKIP_FIRST_LINE, settings.property(SKIP_FIRST_LINE), false),
                skipsTotalRow == null ? null : FormatSettings.flag(SKIP_TOTAL_ROW, skipsTotalRow, false),
                encoding(settings.property(ENCODING)),
                written != null,
                !extractsHeader && settings.mentionedNames().contains(ARRAY),
                settings);
    }

    /** Whether the file's dialect and header are taken as they are set. */
    boolean detectsNothing() {
        return isArray || isWritten;
    }

    /** Whether every line that starts with the comment character is dropped, whatever its shape. */
    boolean dropsAllComments() {
        return !isWritten && (isArray || fixed.contains(COMMENT));
    }

    /** The settings that change what is learnt about a file. */
    String variant() {
        return Arrays.asList(
                        dialect.separator(),
                        dialect.lineEnd(),
                        dialect.quote(),
                        dialect.escape(),
                        dialect.comment(),
                        fixed,
                        hasHeader,
                        skipsFirstLine,
                        skipsTotalRow,
                        encoding,
                        isWritten,
                        isArray)
                .toString();
    }

    private static String separatorName(FormatSettings settings) {
        boolean usesAlias = !isArgument(settings, SEPARATOR)
                && (isArgument(settings, SEPARATOR_ALIAS) || settings.property(SEPARATOR) == null);
        return usesAlias ? SEPARATOR_ALIAS : SEPARATOR;
    }

    private static boolean isArgument(FormatSettings settings, String name) {
        return settings.arguments().containsKey(Field.fold(name));
    }

    private static String text(FormatSettings settings, String name, String otherwise, Set<String> fixed) {
        Object value = settings.property(name);
        // SQL's strings have no escapes, so scripts write a tab as '\t'.
        String text = value == null
                ? otherwise
                : value.toString().replace("\\t", "\t").replace("\\n", "\n").replace("\\r", "\r");
        if (text.matches("\\\\u\\p{XDigit}{4}")) {
            text = Character.toString(Integer.parseInt(text.substring(2), 16));
        }
        if (isArgument(settings, name) || !text.equals(otherwise)) {
            fixed.add(name);
        }
        return text;
    }

    private static int character(FormatSettings settings, String name, String otherwise, Set<String> fixed) {
        String text = text(settings, name, otherwise, fixed);
        if (!text.isEmpty() && text.charAt(0) > Byte.MAX_VALUE) {
            throw new AugerException(name + " must be an ASCII character, or empty for none, not '" + text + "'");
        }
        return text.isEmpty() || text.charAt(0) == 0 ? Dialect.NONE : text.charAt(0);
    }

    private static @Nullable Charset encoding(@Nullable Object name) {
        try {
            return name == null ? null : Charset.forName(name.toString());
        } catch (IllegalArgumentException e) {
            throw new AugerException("There is no encoding '" + name + "'. Try 'windows-1252' or 'UTF-16LE'", e);
        }
    }
}
