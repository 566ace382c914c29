package io.auger.plugin.file.scan;

import io.auger.plugin.file.store.Compression;
import io.auger.plugin.file.store.Entry;
import io.auger.plugin.file.store.Failures;
import io.auger.plugin.file.store.FileStore;
import io.auger.sdk.AugerException;
import io.auger.sdk.file.DataFile;
import io.auger.sdk.file.DescribedFormat;
import io.auger.sdk.file.Format;
import io.auger.sdk.file.SampledFormat;
import io.auger.sdk.table.PluginContext;
import java.io.IOException;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** One user's view of a store's files through one format, with what has been learnt about them. */
public final class Source {
    /** The plugin that a source is of. */
    public interface Owner {
        String name();

        Source source(FormatChoice format);
    }

    /** Reading that gives something worth keeping. */
    interface Reading<T> {
        T read(DataFile file) throws IOException;
    }

    private static final int FILES_PER_TASK = 16;

    final Owner owner;
    final FileStore store;
    final PluginContext context;
    final FormatChoice choice;
    final Format format;
    private final String scope;

    public Source(Owner owner, FileStore store, PluginContext context, FormatChoice choice) {
        this.owner = owner;
        this.store = store;
        this.context = context;
        this.choice = choice;
        this.format = choice.load(context);
        this.scope = String.join("\0", store.name(), choice.user(), choice.type(), format.variant());
    }

    public FormatChoice choice() {
        return choice;
    }

    /** The data of these files, with types from a few of them. */
    public Content guess(List<Entry> files, long splitBytes) {
        return format instanceof DescribedFormat<?> described
                ? DescribedContent.guess(this, described, files)
                : SampledContent.guess(new Discovery<>(this, (SampledFormat<?, ?>) format, splitBytes), files);
    }

    DataFile file(Entry entry) {
        return Compression.removedFrom(store.file(entry));
    }

    /** The name under which findings of a kind are cached. */
    String scope(String kind) {
        return kind + "\0" + scope;
    }

    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // A scope holds findings of one class.
    <T> @Nullable T cached(String kindScope, Entry entry) {
        return (T) FindingsCache.SHARED.get(kindScope, entry);
    }

    <T> T learn(String kindScope, Entry entry, Reading<T> reading, ToLongFunction<T> size) {
        T finding = cached(kindScope, entry);
        if (finding == null) {
            long start = System.currentTimeMillis();
            finding = read(entry, reading);
            FindingsCache.SHARED.put(kindScope, entry, start, finding, size.applyAsLong(finding));
        }
        return finding;
    }

    <T> T read(Entry entry, Reading<T> reading) {
        try {
            return reading.read(file(entry));
        } catch (IOException e) {
            throw Failures.reading(entry.path(), e);
        }
    }

    /** The results of {@code work} for 0 to {@code count - 1}, found on several threads. */
    <T> List<T> inParallel(int count, IntFunction<T> work) {
        // Many small tasks go in groups; a few may be large, and go alone.
        int group = count > FILES_PER_TASK * FILES_PER_TASK ? FILES_PER_TASK : 1;
        AtomicReferenceArray<T> results = new AtomicReferenceArray<>(count);
        IntConsumer task = index -> {
            for (int i = index * group; i < Math.min(count, (index + 1) * group); i++) {
                results.set(i, work.apply(i));
            }
        };
        if (count == 1) {
            task.accept(0);
        } else if (count > 1) {
            context.inParallel((count + group - 1) / group, task);
        }
        List<T> list = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            list.add(results.get(i));
        }
        return list;
    }

    /** What can be learnt from up to so many files, spread from first to last. An unreadable one is passed over. */
    <T> IdentityHashMap<Entry, T> sample(List<Entry> files, int most, Function<Entry, T> learn) {
        List<Entry> chosen = spread(files, most);
        List<Optional<T>> findings = inParallel(chosen.size(), i -> {
            try {
                return Optional.of(learn.apply(chosen.get(i)));
            } catch (AugerException e) {
                return Optional.empty();
            }
        });
        IdentityHashMap<Entry, T> readable = new IdentityHashMap<>();
        for (int i = 0; i < chosen.size(); i++) {
            Entry file = chosen.get(i);
            findings.get(i).ifPresent(finding -> readable.put(file, finding));
        }
        return readable;
    }

    /** The findings for those of the files that have one, in the files' order. */
    static <T> List<T> inOrder(List<Entry> files, Map<Entry, T> findings) {
        return files.stream().map(findings::get).filter(Objects::nonNull).toList();
    }

    static <T> List<T> spread(List<T> all, int most) {
        if (all.size() <= most) {
            return all;
        }
        List<T> chosen = new ArrayList<>();
        for (long i = 0; i < most; i++) {
            chosen.add(all.get((int) (i * (all.size() - 1) / (most - 1))));
        }
        return chosen;
    }
}
