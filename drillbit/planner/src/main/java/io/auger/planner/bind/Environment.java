package io.auger.planner.bind;

import io.auger.planner.catalog.Catalog;
import io.auger.planner.catalog.PlannerSettings;
import io.auger.planner.catalog.QueryTables;
import io.auger.planner.parse.Parameters;
import io.auger.planner.typing.Typing;
import java.time.ZonedDateTime;

/** What all parts of one binding share. */
public record Environment(
        Catalog catalog,
        QueryTables tables,
        Typing typing,
        PlannerSettings settings,
        ZonedDateTime now,
        Parameters parameters) {}
