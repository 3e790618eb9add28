const words = (text: string): string[] => text.split(" ");

const HEADS = words(
  "Aka Asa Fuji Furu Hana Haya Hira Hoshi Ishi Iwa Kane Kiri Kita Kuro Matsu Mizu Naga Nishi Oka Saka Shira Sugi Take Tsuki Yuki",
);
const TAILS = words(
  "bashi da gawa hara kami kura mine mori moto mura no saki sawa shima tani to wara yama ze zuka",
);
const ENDINGS = ["", ...words("ji dera juku machi zato guchi daira hama gahara yado seki")];

/** A name for a place or a family. The first 6,500 numbers all give different ones. */
export function inventedName(number: number): string {
  const round = Math.floor(number / HEADS.length);
  const ending = ENDINGS[Math.floor(round / TAILS.length) % ENDINGS.length];
  const head = number % HEADS.length;
  return `${HEADS[head]}${TAILS[(round + head * 7) % TAILS.length]}${ending}`;
}

export const GIVEN_NAMES = words(
  "Akemi Arata Ayame Chiyo Daiki Emiko Fumio Genji Hanae Haruto Hideaki Hotaka Isamu Izumi Jiro Kaede Kasumi Katsuo " +
    "Kenshin Kiyomi Kohaku Makoto Masaru Mayumi Michiko Minoru Naoki Natsuko Noboru Osamu Raiden Reiko Ren Rokuro " +
    "Sachiko Sadao Sayuri Shigeru Shinobu Sumire Tadashi Takeo Tamiko Tetsuo Tomoe Umeko Wataru Yasuo Yoshiko Yuriko",
);
