import type { Medium } from "../../rules/movement";
import type { SettlementType, Wealth } from "../../rules/settlements";
import type { Road, StationId } from "../state/land";
import { settle, TERRAINS, type GameMap, type Terrain } from "./map";

type Place = readonly [id: StationId, name: string, terrain: Terrain, x: number, y: number];
type Row = Place | readonly [...Place, type: SettlementType, wealth: Wealth, owner?: string];

const PLACES: readonly Row[] = [
  // The north-western steppe.
  [1, "Corte de las Crines", "llanura", 180, 220, "capital", "rich", "unicornio"],
  [2, "Pastos Altos", "llanura", 100, 160],
  [3, "Pozo del Nómada", "llanura", 160, 90, "village", "middling", "unicornio"],
  [4, "Loma del Viento", "colina", 260, 130],
  [5, "Paso del Lobo", "paso", 330, 190],
  [6, "Hierba Larga", "llanura", 270, 270],
  [7, "Feria de Potros", "llanura", 280, 370, "town", "middling", "unicornio"],
  [8, "Abrevadero", "río", 200, 330],
  [9, "Caravasar", "llanura", 80, 280, "village", "rich", "unicornio"],
  [10, "Mojón del Oeste", "llanura", 120, 400],
  [11, "Vado de las Yeguas", "río", 380, 410],
  // The northern peaks.
  [12, "Nido de Nubes", "montaña", 540, 110, "capital", "middling", "dragon"],
  [13, "Mil Peldaños", "montaña", 460, 70],
  [14, "Veta de Oro", "montaña", 400, 140, "village", "rich", "dragon"],
  [15, "Cedros Viejos", "bosque", 470, 200],
  [16, "Dos Forjas", "colina", 540, 270, "town", "rich", "dragon"],
  [17, "Puente Colgante", "montaña", 610, 190],
  [18, "Nevero", "montaña", 640, 90, "village", "middling", "dragon"],
  [19, "Paso del Eco", "paso", 720, 130],
  [20, "Ladera del Té", "colina", 470, 330],
  [21, "Puerta de Piedra", "paso", 550, 360],
  [22, "Templo del Silencio", "montaña", 680, 270, "temple", "middling"],
  // The north-eastern woods.
  [23, "Torre de las Brasas", "bosque", 900, 160, "capital", "rich", "fenix"],
  [24, "Arces Rojos", "bosque", 820, 190],
  [25, "Aguas Termales", "colina", 800, 90, "village", "middling", "fenix"],
  [26, "Pico Humeante", "montaña", 890, 60],
  [27, "Cala del Ámbar", "costa", 990, 110, "village", "rich", "fenix"],
  [28, "Acantilado Blanco", "costa", 980, 210],
  [29, "Puerto Farol", "costa", 950, 300, "town", "middling", "fenix"],
  [30, "Bancales", "arrozal", 870, 260],
  [31, "Senda de los Kami", "bosque", 770, 280],
  [32, "Puente de Laca", "río", 820, 350],
  [33, "Dunas del Norte", "costa", 930, 390],
  // The central plain.
  [34, "Bastión del Rugido", "llanura", 550, 510, "capital", "rich", "leon"],
  [35, "Campo de Armas", "llanura", 560, 435],
  [36, "Mijo Dorado", "llanura", 460, 460, "village", "rich", "leon"],
  [37, "Los Túmulos", "llanura", 460, 550],
  [38, "Villa Estandarte", "llanura", 520, 620, "town", "middling", "leon"],
  [39, "Cuatro Lanzas", "llanura", 620, 570],
  [40, "Acequia Grande", "arrozal", 650, 480],
  [41, "Molino del Veterano", "llanura", 650, 370, "village", "middling", "leon"],
  [42, "Vado de la Discordia", "río", 730, 410],
  [43, "Otero del Vigía", "colina", 370, 510],
  [44, "Llano de los Cuervos", "llanura", 690, 650],
  // The imperial coast.
  [45, "Ciudad del Trono", "costa", 900, 540, "capital", "rich", "imperial"],
  [46, "Calzada Imperial", "llanura", 890, 460],
  [47, "Los Crisantemos", "arrozal", 810, 455, "village", "rich", "imperial"],
  [48, "Paseo de los Cerezos", "llanura", 815, 535],
  [49, "Posta del Heraldo", "llanura", 740, 580, "town", "rich", "imperial"],
  [50, "Puente de Jade", "río", 790, 640],
  [51, "Las Salinas", "costa", 880, 620],
  [52, "Bahía de las Perlas", "costa", 870, 700, "village", "middling", "imperial"],
  [53, "Cabo del Alba", "costa", 990, 460],
  // The heart of the empire, which nobody holds.
  [54, "Gran Mercado", "llanura", 610, 710, "city", "middling"],
  [55, "Paso de la Traición", "paso", 510, 710],
  // The marshes.
  [56, "Palacio de los Velos", "colina", 360, 770, "capital", "rich", "escorpion"],
  [57, "Cuesta del Susurro", "colina", 440, 740],
  [58, "Ciénaga del Loto", "pantano", 300, 700],
  [59, "Las Adormideras", "llanura", 340, 610, "village", "rich", "escorpion"],
  [60, "Cerro del Ahorcado", "colina", 250, 570],
  [61, "Villa Linterna", "río", 280, 850, "town", "middling", "escorpion"],
  [62, "Barca del Ciego", "río", 220, 750],
  [63, "Los Juncales", "pantano", 400, 870],
  [64, "Seda Negra", "llanura", 490, 820, "village", "middling", "escorpion"],
  [65, "Garganta Roja", "paso", 560, 900],
  [66, "Tres Mojones", "colina", 350, 950],
  // The western forest.
  [67, "Leñadores", "bosque", 170, 490, "village", "middling"],
  [68, "Espesura", "bosque", 90, 570],
  [69, "Santuario del Musgo", "bosque", 160, 650, "temple", "middling"],
  [70, "Ruinas de la Serpiente", "bosque", 70, 730],
  [71, "Refugio del Ronin", "bosque", 130, 850, "town", "poor"],
  [72, "Linde del Bosque", "llanura", 260, 460],
  [73, "Camino del Destierro", "llanura", 210, 940],
  // The south-eastern shore.
  [74, "Mirador de la Garza", "costa", 770, 850, "capital", "rich", "grulla"],
  [75, "Espejos de Agua", "arrozal", 740, 780],
  [76, "Los Ciruelos", "arrozal", 660, 790, "village", "rich", "grulla"],
  [77, "Playa del Poeta", "costa", 830, 780],
  [78, "Jardín de Grava", "llanura", 680, 890],
  [79, "Papel de Arroz", "arrozal", 630, 970, "village", "middling", "grulla"],
  [80, "Pinar de la Orilla", "costa", 740, 950],
  [81, "Puerto Abanico", "costa", 720, 1040, "town", "rich", "grulla"],
  [82, "Bosque de Bambú", "bosque", 620, 1060],
  [83, "Puente del Duelo", "río", 760, 710],
  [84, "Colina de las Cometas", "colina", 580, 810],
  // The wall.
  [85, "Fortaleza del Yunque", "colina", 410, 1130, "capital", "middling", "cangrejo"],
  [86, "Ruta del Hierro", "llanura", 420, 1040],
  [87, "La Cantera", "colina", 480, 970, "village", "rich", "cangrejo"],
  [88, "Carboneras", "bosque", 540, 1040],
  [89, "Rompiente", "costa", 500, 1160],
  [90, "Los Astilleros", "costa", 590, 1150, "town", "rich", "cangrejo"],
  [91, "Las Almenaras", "colina", 320, 1060],
  [92, "Último Arroz", "arrozal", 230, 1030, "village", "middling", "cangrejo"],
  [93, "Portón del Muro", "paso", 330, 1190],
  [94, "Torre de la Brecha", "paso", 220, 1130],
  [95, "Marisma Gris", "pantano", 460, 1240],
  [96, "Cala del Náufrago", "costa", 400, 1310, "village", "poor"],
  // Beyond the wall.
  [97, "Campo de Huesos", "yermo", 250, 1240],
  [98, "Río de Ceniza", "yermo", 130, 1170],
  [99, "Cubil de Trasgos", "yermo", 60, 1090, "village", "poor", "sombras"],
  [100, "Ciudadela Hueca", "yermo", 70, 1320, "city", "poor", "sombras"],
  [101, "Fango Negro", "pantano", 160, 1270],
  [102, "Aldea sin Nombre", "yermo", 220, 1350, "village", "poor", "sombras"],
  [103, "Orilla Muerta", "yermo", 310, 1330],
  [104, "Dientes del Oni", "montaña", 40, 1210],
  // Naval stations.
  [105, "Mar de los Témpanos", "mar", 1090, 180],
  [106, "Banco de Niebla", "mar", 1070, 330],
  [107, "Rada Imperial", "mar", 1050, 570],
  [108, "Mar del Sol Naciente", "mar", 990, 730],
  [109, "Golfo de la Luna", "mar", 900, 890],
  [110, "Estrecho del Tifón", "mar", 850, 1080],
  [111, "Bahía de los Sismos", "mar", 690, 1230],
  [112, "Aguas Turbias", "mar", 550, 1340],
  [113, "Ruta de las Ballenas", "mar", 1160, 460],
  [114, "Arrecife del Coral", "mar", 1060, 860],
  [115, "Los Remolinos", "mar", 970, 1190],
  // The islands.
  [116, "Isla del Cormorán", "isla", 1190, 290, "village", "rich"],
  [117, "Puerto de las Especias", "isla", 1050, 990, "city", "rich"],
  [118, "Monte del Trueno", "montaña", 1140, 1040],
  [119, "Caleta Pirata", "isla", 1090, 1130, "village", "middling"],
  [120, "Templo de las Mareas", "isla", 1190, 940, "temple", "rich"],
];

const ROADS = `
  1-2-3-4-5-14  1-6-11-36  1-8-7-72  6-7  2-9-10-67  8-10  4-6
  14-13-12-17-16-20-21-35  14-15-16  12-15  20-11  17-18-19-24  17-22-31
  25-26-27-28-29-33  25-24-23-28  23-30-29  24-31-32-42  30-32
  35-34-37-38-55  34-39-38  35-36-43-37  35-41-42-40-39-44
  33-53-46-45-48-49-50-51-45  32-46-47-48-40  51-52-83  50-44-54-55
  55-57-56-58-59-60-72  60-43  58-62-61-63-56  57-64-63-66-86  64-65-78  61-73
  72-67-68-69-62  68-70-71-73-66
  77-74-78-79-82  74-80-81-82-88  77-75-76-84-54  75-83-44  84-78
  86-85-89-90-88-87-86  88-65  86-91-92  85-93-94-92  91-93  89-95-96
  93-97-101-100-104-99-98-94  98-101-102-103-96
  117-118-119  118-120`;

const SEA_ROUTES = `
  27-105-106-107-108-109-110-111-112-96  29-106  45-107  52-108  74-109  81-110  90-111
  105-116-113-107  108-114-117  109-114  110-115-119`;

function roadsAlong(routes: string, medium: Medium): Road[] {
  return (routes.match(/\S+/g) ?? []).flatMap((route) => {
    const stops = route.split("-").map(Number);
    return stops.slice(1).map((to, index) => ({ from: stops[index] as StationId, to, medium }));
  });
}

/** Invented: the rulebook has no map. */
export const SAMPLE_MAP: GameMap = {
  stations: PLACES.map(([id, name, terrain, x, y]) => ({
    id,
    name,
    terrain,
    x,
    y,
    defence: TERRAINS[terrain],
    territory: null,
  })),
  roads: [...roadsAlong(ROADS, "land"), ...roadsAlong(SEA_ROUTES, "sea")],
  settlements: PLACES.flatMap(([id, , , , , type, wealth, owner]) =>
    type && wealth ? [settle(id, owner ?? null, type, wealth)] : [],
  ),
};
