export const count = (number) => number.toLocaleString("en", { maximumFractionDigits: 2 });

export function bytes(number) {
  const power = Math.min(4, Math.floor(Math.log2(Math.max(1, number)) / 10));
  return `${(number / 1024 ** power).toFixed(power && 1)} ${["B", "KiB", "MiB", "GiB", "TiB"][power]}`;
}

export const duration = (millis) =>
  millis < 1000 ? `${millis.toFixed(millis < 10 && millis % 1 ? 1 : 0)} ms` : `${(millis / 1000).toFixed(1)} s`;
