package io.auger.web.admin;

import io.auger.plan.node.Lists;
import io.auger.server.option.Option;
import io.auger.server.option.OptionCatalog;
import io.auger.server.option.Options;
import io.auger.web.http.Route;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Shows and sets system options. */
public record OptionsApi(Options system) {

    public List<Route> routes() {
        return List.of(
                Route.get(
                        "/options.json", Route.Access.USERS, request -> Lists.map(OptionCatalog.all(), this::describe)),
                Route.get("/internal_options.json", Route.Access.USERS, request -> List.of()),
                Route.change("POST", "/option/{name}.json", Route.Access.ADMINS, request -> {
                    Object value = request.json().get("value");
                    if (value == null) {
                        system.reset(request.part("name"));
                    } else {
                        system.set(request.part("name"), value);
                    }
                    return describe(OptionCatalog.named(request.part("name")));
                }));
    }

    private Map<String, Object> describe(Option option) {
        return new TreeMap<>(Map.of(
                "name", option.name(),
                "value", system.get(option),
                "defaultValue", option.defaultValue(),
                "accessibleScopes", option.isSystemWide() ? "SYSTEM" : "ALL",
                "kind", option.defaultValue().getClass().getSimpleName().toUpperCase(Locale.ROOT),
                "optionScope", system.levelOf(option).name(),
                "description", option.description(),
                "hasEffect", !option.description().equals(OptionCatalog.NO_EFFECT)));
    }
}
