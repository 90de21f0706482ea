/** Under a POSIX locale a browser may give "C" as its language. uPlot hands that to `Intl` as it loads, which throws. */
export function mendLanguage(): void {
  try {
    Intl.getCanonicalLocales(navigator.language);
  } catch {
    Object.defineProperty(navigator, 'language', { value: 'en' });
  }
}
