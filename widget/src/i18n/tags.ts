/** "de" for "de-CH" */
export const baseOf = (tag: string): string => tag.split("-")[0]!;

/** "de-CH" for "DE_ch", and "en" for what is no locale. */
export function canonical(asked: string): string {
  try {
    return new Intl.Locale(asked.replaceAll("_", "-")).baseName;
  } catch {
    console.warn(`Unknown locale ${asked}`);
    return "en";
  }
}
