/**
 * A font's CSS style, and a function that measures text in it. Fonts are named here and not in a style sheet, since
 * drawings are laid out before they are on the page.
 */
export function typeface(size: number, family: "serif" | "sans" | "mono") {
  let ruler: CanvasRenderingContext2D | undefined;
  return {
    style: { font: `${size}px var(--${family})` },
    width(text: string): number {
      if (!ruler) {
        ruler = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
        ruler.font = `${size}px ${getComputedStyle(document.documentElement).getPropertyValue(`--${family}`)}`;
      }
      return ruler.measureText(text).width;
    },
  };
}
