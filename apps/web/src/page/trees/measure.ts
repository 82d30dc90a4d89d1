const canvas = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;

/** A drawing is laid out before it is on the page, so its fonts are named here and not in a style sheet. */
export function typeface(size: number, family: "serif" | "sans" | "mono") {
  let font: string | undefined;
  const resolved = () => {
    font ??= `${size}px ${getComputedStyle(document.documentElement).getPropertyValue(`--${family}`)}`;
    return font;
  };
  return {
    style: { font: `${size}px var(--${family})` },
    width(text: string): number {
      canvas.font = resolved();
      return canvas.measureText(text).width;
    },
  };
}
