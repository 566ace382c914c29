package io.auger.jdbc.backend;

import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import java.util.List;

/**
 * What is known of a statement before it runs.
 *
 * @param columns empty if only running it would tell
 */
public record Signature(List<Field> columns, List<Type> parameters) {}
