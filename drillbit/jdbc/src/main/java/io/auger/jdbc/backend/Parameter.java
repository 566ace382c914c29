package io.auger.jdbc.backend;

import io.auger.sdk.type.Type;
import org.jspecify.annotations.Nullable;

/** What a question mark stands for, written as {@link io.auger.sdk.column.Values} describes. */
public record Parameter(Type type, @Nullable Object value) {}
