// Decodes one picture off the page's thread, as app/picture/decode_picture.cpp does elsewhere: upright, in grey
// over white, and with a longer side of `side` pixels. It answers with nothing if the picture is damaged.

/** @type {(file: Blob, side: number) => Promise<Picture | undefined>} */
async function greyPicture(file, side) {
    const bitmap = await createImageBitmap(file); // It follows EXIF.
    const scale = side / Math.max(bitmap.width, bitmap.height);
    const [width, height] = [bitmap.width, bitmap.height].map(length => Math.max(1, Math.round(length * scale)));
    const canvas = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
    if (!canvas)
        return undefined;
    Object.assign(canvas, { fillStyle: "white", imageSmoothingQuality: "high" });
    canvas.fillRect(0, 0, width, height);
    canvas.drawImage(bitmap, 0, 0, width, height);
    const colours = canvas.getImageData(0, 0, width, height).data;
    const grey = new Uint8Array(width * height);
    for (let pixel = 0; pixel < grey.length; ++pixel)
        grey[pixel] = (77 * colours[4 * pixel] + 150 * colours[4 * pixel + 1] + 29 * colours[4 * pixel + 2]) >> 8;
    return { width, height, grey };
}

onmessage = async ({ data }) => postMessage(await greyPicture(data.file, data.side).catch(() => undefined));
