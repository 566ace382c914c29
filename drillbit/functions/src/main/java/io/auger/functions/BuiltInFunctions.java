package io.auger.functions;

import io.auger.functions.aggregate.Bits;
import io.auger.functions.aggregate.Collected;
import io.auger.functions.aggregate.DistinctEstimate;
import io.auger.functions.aggregate.Extremes;
import io.auger.functions.aggregate.Moments;
import io.auger.functions.aggregate.Percentiles;
import io.auger.functions.aggregate.Sums;
import io.auger.functions.aggregate.TextExtreme;
import io.auger.functions.cast.AnyCast;
import io.auger.functions.cast.Casts;
import io.auger.functions.cast.Encodings;
import io.auger.functions.cast.NumberEncodings;
import io.auger.functions.cast.NumberPatterns;
import io.auger.functions.cast.TextCasts;
import io.auger.functions.math.Arithmetic;
import io.auger.functions.math.DecimalArithmetic;
import io.auger.functions.math.MathFunctions;
import io.auger.functions.math.Rounding;
import io.auger.functions.nested.Hashes;
import io.auger.functions.nested.JsonFunctions;
import io.auger.functions.nested.Lists;
import io.auger.functions.nested.Maps;
import io.auger.functions.nested.TypeFunctions;
import io.auger.functions.text.BinaryText;
import io.auger.functions.text.Like;
import io.auger.functions.text.RegularExpressions;
import io.auger.functions.text.Rewrites;
import io.auger.functions.text.Substrings;
import io.auger.functions.text.Urls;
import io.auger.functions.time.TimeArithmetic;
import io.auger.functions.time.TimeConversions;
import io.auger.functions.time.TimeParts;
import io.auger.functions.time.TimeSteps;
import io.auger.udf.FunctionLibrary;
import java.util.List;

/** Lists the built-in functions. */
public final class BuiltInFunctions implements FunctionLibrary {
    @Override
    public List<Class<?>> classes() {
        return List.of(
                Choices.class,
                Arithmetic.class,
                DecimalArithmetic.class,
                Rounding.class,
                MathFunctions.class,
                TimeArithmetic.class,
                TimeParts.class,
                TimeSteps.class,
                TimeConversions.class,
                Casts.class,
                TextCasts.class,
                AnyCast.class,
                NumberPatterns.class,
                Encodings.class,
                NumberEncodings.class,
                Substrings.class,
                Rewrites.class,
                Like.class,
                RegularExpressions.class,
                Urls.class,
                BinaryText.class,
                Lists.class,
                Maps.class,
                JsonFunctions.class,
                TypeFunctions.class,
                Hashes.class,
                Sums.class,
                Extremes.class,
                TextExtreme.class,
                Collected.class,
                Percentiles.class,
                Moments.class,
                Bits.class,
                DistinctEstimate.class);
    }
}
