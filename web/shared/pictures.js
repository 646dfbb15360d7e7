/** Scaling a chosen picture down, so that a photograph doesn't swell the campaign. */

/** A file that the browser can't draw goes as it is, for Python to refuse by name.
 * @param {File} file @param {number} side the longest, in pixels @returns {Promise<File>} */
export async function shrink(file, side) {
  const picture = await createImageBitmap(file).catch(() => null);
  if (!picture) return file;
  const scale = Math.min(1, side / Math.max(picture.width, picture.height));
  const canvas = new OffscreenCanvas(Math.ceil(picture.width * scale), Math.ceil(picture.height * scale));
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  const webp = await canvas.convertToBlob({ type: "image/webp", quality: 0.8 });
  // Safari writes no WebP, and gives a PNG several times the size.
  const small = webp.type === "image/webp" ? webp : await canvas.convertToBlob({ type: "image/jpeg" });
  return new File([small], file.name);
}
