package io.auger.web.admin;

import io.auger.sdk.AugerException;
import io.auger.server.config.Secrets;
import io.auger.server.plugin.StorageRegistry;
import io.auger.web.http.HttpError;
import io.auger.web.http.Request;
import io.auger.web.http.Route;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** Shows and changes storage plugins. Secrets never leave, not even in an export. */
public record StorageApi(StorageRegistry storage) {
    private static final Map<String, String> SUCCESS = Map.of("result", "Success");

    public List<Route> routes() {
        Route.Access admins = Route.Access.ADMINS;
        return List.of(
                Route.get("/storage.json", admins, request -> plugins("all")),
                Route.get("/storage/all-plugins.json", admins, request -> plugins("all")),
                Route.get("/storage/enabled-plugins.json", admins, request -> plugins("enabled")),
                Route.get("/storage/disabled-plugins.json", admins, request -> plugins("disabled")),
                Route.get("/storage/{name}.json", admins, request -> plugin(request.part("name"))),
                Route.change("POST", "/storage/{name}.json", admins, this::save),
                Route.change("DELETE", "/storage/{name}.json", admins, this::delete),
                Route.change("GET", "/storage/{name}/delete", admins, this::delete),
                Route.change("POST", "/storage/{name}/enable/{value}", admins, this::enable),
                Route.change("GET", "/storage/{name}/enable/{value}", admins, this::enable),
                Route.change("POST", "/storage/{name}/check", admins, this::check),
                Route.get(
                        "/storage/{group}/plugins/export",
                        admins,
                        request -> download(request, plugins(request.part("group")))),
                Route.get("/storage/{name}/export", admins, this::export),
                // JSON is HOCON too.
                Route.get("/storage/{name}/export/{format}", admins, this::export));
    }

    private List<Map<String, Object>> plugins(String group) {
        return storage.names().stream()
                .filter(name -> group.equals("all")
                        || group.equals(StorageRegistry.isEnabled(configOf(name)) ? "enabled" : "disabled"))
                .map(this::plugin)
                .toList();
    }

    private Map<String, Object> plugin(String name) {
        return new TreeMap<>(Map.of("name", name, "config", Secrets.masked(configOf(name))));
    }

    private Map<String, Object> configOf(String name) {
        Map<String, Object> config = storage.config(name);
        if (config == null) {
            throw HttpError.notFound("storage plugin " + name);
        }
        return config;
    }

    private Map<String, Object> postedConfig(Request request) throws IOException {
        if (!(request.json().get("config") instanceof Map<?, ?> posted)) {
            throw new AugerException("The request needs a \"config\" object");
        }
        return Secrets.restored(posted, Objects.requireNonNullElse(storage.config(request.part("name")), Map.of()));
    }

    private Object save(Request request) throws IOException {
        storage.put(request.part("name"), postedConfig(request));
        return SUCCESS;
    }

    private Object check(Request request) throws IOException {
        Map<String, Object> config = postedConfig(request);
        try {
            return Map.of(
                    "result",
                    "Success",
                    "schemas",
                    storage.probe(
                            request.part("name"),
                            config,
                            request.session().state().user()));
        } catch (IOException | RuntimeException e) {
            throw new AugerException(Secrets.without(config, String.valueOf(e.getMessage())), e);
        }
    }

    private Object delete(Request request) {
        if (!storage.delete(request.part("name"))) {
            throw HttpError.notFound("storage plugin " + request.part("name"));
        }
        return SUCCESS;
    }

    private Object enable(Request request) {
        if (!request.part("value").matches("(?i)true|false")) {
            throw new AugerException("A plugin can be enabled with true, or disabled with false");
        }
        if (!storage.setEnabled(request.part("name"), Boolean.parseBoolean(request.part("value")))) {
            throw HttpError.notFound("storage plugin " + request.part("name"));
        }
        return SUCCESS;
    }

    private Object export(Request request) {
        return download(request, plugin(request.part("name")));
    }

    private static Object download(Request request, Object content) {
        request.setHeader("Content-Disposition", "attachment; filename=\"storage.json\"");
        return content;
    }
}
