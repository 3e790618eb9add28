/** The page for the group's blog. Like the sheets, it is part of the game and so in Spanish. */
export const scoreboard = {
  fileName: (year: number) => `clasificacion-${year}.html`,
  title: (campaign: string, year: number) => `${campaign}: clasificación al cierre del año ${year}`,
  headers: ["Puesto", "Familia", "Clan", "Puntos de éxito"],
  place: (place: number) => `${place}.º`,
  eliminated: (family: string) => `${family} (fuera de la partida)`,
};
