package io.auger.plugin.parquet.footer;

import io.auger.sdk.type.Type;

/**
 * A column of stored values.
 *
 * @param index its position among the file's leaves
 * @param width the bytes of one value, or 0 if that varies
 * @param scale that of a stored decimal
 */
public record Leaf(int index, String path, Physical physical, int width, Meaning meaning, int scale, Type type) {}
