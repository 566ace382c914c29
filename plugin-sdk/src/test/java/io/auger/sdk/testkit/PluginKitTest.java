package io.auger.sdk.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.auger.sdk.row.RowReader;
import io.auger.sdk.row.RowSource;
import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.ScanPlan;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.table.Split;
import io.auger.sdk.table.StoragePlugin;
import io.auger.sdk.table.Table;
import io.auger.sdk.table.TableColumn;
import io.auger.sdk.table.TableRequest;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import java.io.IOException;
import java.time.LocalDate;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The kit passes a sound connector, and catches each kind of fault. */
class PluginKitTest {
    enum Fault {
        NONE(""),
        OVERLAP("The splits hold 11 rows"),
        FALSE_EXACTNESS("should not be there"),
        EAGER_PRUNING("this row is missing"),
        SHORT_LIMIT("A limit of"),
        UNSERIALIZABLE("cannot travel"),
        LEAK("resources open");

        final String message;

        Fault(String message) {
            this.message = message;
        }
    }

    private final AtomicLong open = new AtomicLong();

    record Range(long from, long to, Object baggage) implements Split {
        @Override
        public long bytes() {
            return to - from;
        }
    }

    private record Numbers(Fault fault, AtomicLong open) implements StoragePlugin, Table {
        @Override
        public List<String> schemas() {
            return List.of("default");
        }

        @Override
        public Table table(TableRequest request) {
            return this;
        }

        @Override
        public List<TableColumn> columns() {
            return List.of(
                    new TableColumn("n", Type.INT),
                    new TableColumn("key", Type.VARBINARY),
                    new TableColumn(
                            "at",
                            Type.struct(
                                    List.of(new Field("day", Type.DATE), new Field("tags", Type.list(Type.VARCHAR))))));
        }

        @Override
        public ScanPlan scan(ScanRequest request) {
            List<Split> splits = List.of(
                    new Range(0, 5, fault == Fault.UNSERIALIZABLE ? new Object() : ""),
                    new Range(fault == Fault.OVERLAP ? 4 : 5, 10, ""));
            if ((fault == Fault.EAGER_PRUNING && !request.filters().isEmpty())
                    || (fault == Fault.SHORT_LIMIT && request.limit() < 100)) {
                return new ScanPlan(splits.subList(0, 1));
            }
            return new ScanPlan(splits, fault == Fault.FALSE_EXACTNESS ? Set.of(0) : Set.of());
        }

        @Override
        public BatchReader open(Split split, ScanRequest request) {
            Iterator<Long> numbers = LongStream.range(((Range) split).from(), ((Range) split).to())
                    .iterator();
            RowSource rows = row -> {
                if (!numbers.hasNext()) {
                    return false;
                }
                long n = numbers.next();
                row.set("N", n).set("at", Map.of("day", LocalDate.ofEpochDay(n), "tags", List.of("a")));
                if (n > 0) {
                    row.set("key", new byte[] {(byte) (n * 20)});
                }
                return true;
            };
            open.incrementAndGet();
            return new RowReader(request, fault == Fault.LEAK ? rows : rows.closing(open::decrementAndGet));
        }
    }

    private PluginKit kit(Fault fault) throws IOException {
        return new PluginKit(() -> new Numbers(fault, open), "default", "t").countingOpen(open::get);
    }

    @Test
    void passesASoundConnector() throws IOException {
        assertThat(kit(Fault.NONE).check(10).get(0)).containsExactly(0L, null, List.of(0L, List.of("a")));
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "NONE")
    void catchesAFault(Fault fault) {
        assertThatThrownBy(() -> kit(fault).check(10))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining(fault.message);
    }

    @Test
    void aRowRefusesWhatItsColumnCannotHold() {
        RowReader reader = new RowReader(ScanRequest.of(List.of(new Field("n", Type.INT))), row -> {
            row.set("n", 1L << 40);
            return true;
        });
        assertThatThrownBy(reader::next).hasMessage("Column n is INT, and cannot hold 1099511627776");
    }
}
