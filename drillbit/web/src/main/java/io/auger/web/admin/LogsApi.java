package io.auger.web.admin;

import io.auger.plan.node.Lists;
import io.auger.server.config.BootConfig;
import io.auger.web.http.HttpError;
import io.auger.web.http.Route;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The ends of the log files beside this Drillbit's own. An embedded one has none. */
public record LogsApi(BootConfig boot) {
    private static final int MAX_LINES = 10_000;
    private static final int MAX_BYTES = 4 << 20;

    public List<Route> routes() {
        return List.of(
                Route.get(
                        "/logs.json",
                        Route.Access.ADMINS,
                        request -> Lists.map(
                                files(),
                                file -> Map.of(
                                        "name",
                                        file.getName(),
                                        "size",
                                        file.length(),
                                        "lastModified",
                                        Instant.ofEpochMilli(file.lastModified())
                                                .toString()))),
                Route.get("/log/{name}/content.json", Route.Access.ADMINS, request -> content(request.part("name"))));
    }

    private List<File> files() {
        String log = boot.text("log.path");
        File directory = log == null ? null : new File(log).getAbsoluteFile().getParentFile();
        File[] files = directory == null
                ? null
                : directory.listFiles(
                        file -> file.isFile() && file.getName().matches("(drillbit|sqlline)[._].*(?<!\\.pid)"));
        return files == null ? List.of() : Stream.of(files).sorted().toList();
    }

    private Map<String, Object> content(String name) throws IOException {
        File file = files().stream()
                .filter(each -> each.getName().equals(name))
                .findFirst()
                .orElseThrow(() -> HttpError.notFound("log " + name));
        try (InputStream in = Files.newInputStream(file.toPath())) {
            boolean isCut = in.skip(Math.max(0, file.length() - MAX_BYTES)) > 0;
            List<String> lines = new String(in.readNBytes(MAX_BYTES), StandardCharsets.UTF_8)
                    .lines()
                    .skip(isCut ? 1 : 0)
                    .toList();
            return Map.of(
                    "name",
                    name,
                    "maxLines",
                    MAX_LINES,
                    "lines",
                    lines.subList(Math.max(0, lines.size() - MAX_LINES), lines.size()));
        }
    }
}
