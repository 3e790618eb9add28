import type { CardKind, Effect } from "../../rules/cards";
import type { CardDesign } from "../state/cards";

type Traits = Partial<Pick<CardDesign, "range" | "lasting" | "minDiplo" | "unique">>;
type Row = readonly [
  name: string,
  effect: Effect | null,
  amount: number,
  value: number,
  traits: Traits,
  text: string,
];

const ONCE: Traits = {};
const LASTING: Traits = { lasting: true };
const REGION: Traits = { range: "region" };
const EMPIRE: Traits = { range: "empire" };
/** A lasting defence that reaches beyond one unit is dealt to a settlement. */
const WORKS: Traits = { lasting: true, range: "region" };

// prettier-ignore
const ROWS: Record<CardKind, readonly Row[]> = {
  magic: [
    ["Filo de fuego", "attack", 3, 10, ONCE, "Las hojas arden sin consumirse. +3 al ataque de una unidad durante este turno."],
    ["Piel de granito", "defence", 3, 10, ONCE, "La tierra presta su dureza. +3 a la defensa de una unidad durante este turno."],
    ["Viento a la espalda", "movement", 2, 8, REGION, "Los kami del aire empujan la marcha. +2 al Mov de una unidad durante este turno."],
    ["Lodo hambriento", "movement", -2, 8, REGION, "El camino se traga las sandalias. −2 al Mov de una unidad durante este turno."],
    ["Niebla del desánimo", "attack", -2, 9, REGION, "Nadie recuerda por qué luchaba. −2 al ataque de una unidad durante este turno."],
    ["Manantial sereno", "strength", 2, 8, ONCE, "El agua cierra las heridas. Una tropa recupera un 50 % de sus efectivos."],
    ["Lanza del cielo", "strength", -1, 12, REGION, "Cae un rayo de un cielo despejado. Una tropa pierde un 25 % de sus efectivos."],
    ["Espejo de agua", "spy", 0, 8, EMPIRE, "El estanque refleja otro lugar. Ves las unidades de una estación cualquiera."],
    ["Llamar a la lluvia", "blight", -1, 9, EMPIRE, "Los campos reverdecen. Anula un recorte de la próxima cosecha de un asentamiento."],
    ["Sangre marchita", "murder", 5, 16, REGION, "Maho, magia prohibida. Mata a una personalidad cuya Def.Mag sea menor que 5."],
    ["Voz de los ancestros", null, 0, 10, EMPIRE, "Haz al máster una pregunta de sí o no. Los muertos no mienten."],
  ],
  object: [
    ["Katana ancestral", "attack", 2, 14, LASTING, "Siete generaciones la han afilado. +2 al ataque de quien la lleva."],
    ["Arco de laca", "attack", 1, 7, LASTING, "Más alto que su arquero. +1 al ataque de quien lo lleva."],
    ["Armadura del abuelo", "defence", 2, 14, LASTING, "Cada abolladura tiene su historia. +2 a la defensa de quien la lleva."],
    ["Abanico de hierro", "defence", 1, 7, LASTING, "Da aire en la corte y para golpes fuera de ella. +1 a la defensa de quien lo lleva."],
    ["Corcel de la estepa", "movement", 1, 10, LASTING, "No conoce el cansancio. +1 al Mov de quien lo monta."],
    ["Travesía fuera de camino", "offRoad", 1, 8, ONCE, "Un mapa de sendas de cazadores. Este turno, la ruta puede cruzar una vez campo a través."],
    ["Cofre de ungüentos", "strength", 1, 4, ONCE, "Huelen mal y curan bien. Una tropa recupera un 25 % de sus efectivos."],
    ["Tratado de estrategia", "experience", 2, 10, ONCE, "Anotado por un general que nunca perdió. Una personalidad gana 2 de experiencia."],
    ["Sarta de perlas", "koku", 12, 12, ONCE, "Siempre hay quien las compre. Cámbiala por 12 koku."],
    ["Cuenco del maestro de té", "honour", 1, 6, ONCE, "Imperfecto y sin precio. Una personalidad gana 1 de honor."],
    ["Dedo de jade", null, 0, 9, LASTING, "Se ennegrece cerca de la Mancha. Muéstralo y el máster te dirá si alguien está corrupto."],
  ],
  attack: [
    ["Lanzas largas", "attack", 1, 5, LASTING, "Llegan un paso antes. +1 al ataque de la unidad."],
    ["Tambores de guerra", "attack", 1, 5, LASTING, "Mil pies, un solo paso. +1 al ataque de la unidad."],
    ["Flechas silbadoras", "attack", 1, 5, LASTING, "El miedo llega antes que la punta. +1 al ataque de la unidad."],
    ["Veteranos de cien batallas", "attack", 2, 10, LASTING, "Ya lo han visto todo. +2 al ataque de la unidad."],
    ["Acero plegado", "attack", 2, 10, LASTING, "La mejor forja del clan. +2 al ataque de la unidad."],
    ["Estandarte del clan", "attack", 3, 16, LASTING, "Nadie retrocede mientras ondee. +3 al ataque de la unidad."],
    ["Carga al amanecer", "attack", 3, 7, ONCE, "Con el sol a la espalda. +3 al ataque de una unidad durante este turno."],
    ["Señales de humo", "attack", 2, 7, REGION, "La orden llega justo a tiempo. +2 al ataque de una unidad durante este turno."],
    ["Marcha forzada", "movement", 1, 4, ONCE, "Ya dormirán después. +1 al Mov de una unidad durante este turno."],
  ],
  defence: [
    ["Paveses de bambú", "defence", 1, 5, LASTING, "Ligeros y tercos. +1 a la defensa de la unidad."],
    ["Formación cerrada", "defence", 1, 5, LASTING, "Hombro con hombro. +1 a la defensa de la unidad."],
    ["Corazas laminadas", "defence", 2, 10, LASTING, "Seda, laca y hierro. +2 a la defensa de la unidad."],
    ["Disciplina de hierro", "defence", 2, 10, LASTING, "La línea no se rompe. +2 a la defensa de la unidad."],
    ["Ni un paso atrás", "defence", 3, 7, ONCE, "Han escrito ya su poema de muerte. +3 a la defensa de una unidad durante este turno."],
    ["Empalizada", "defence", 1, 7, WORKS, "Troncos afilados y buena voluntad. Ponla en un asentamiento: +1 a su defensa."],
    ["Torres de vigía", "defence", 1, 7, WORKS, "Nadie llega por sorpresa. Ponla en un asentamiento: +1 a su defensa."],
    ["Foso inundado", "defence", 2, 14, WORKS, "Hondo, frío y con carpas. Ponla en un asentamiento: +2 a su defensa."],
  ],
  diplomacy: [
    ["Halcón", "falcon", 0, 8, { minDiplo: 3 }, "Déjalo apostado en una estación: caza las palomas ajenas que pasen y lees sus mensajes."],
    ["Ninja", "murder", 6, 18, { minDiplo: 6, unique: true }, "Todos saben que no existen. Mata a una personalidad cuya Def sea menor que 6."],
    ["Veneno", "murder", 5, 12, { minDiplo: 5 }, "El té sabía a almendras. Mata a una personalidad cuya Def sea menor que 5."],
    ["Asesinato silencioso", "murder", 8, 25, { minDiplo: 8, unique: true }, "Ni los grillos callaron. Mata a una personalidad cuya Def sea menor que 8."],
    ["Pista falsa", "falseTrail", 0, 7, { minDiplo: 3, range: "region" }, "Un doble viste tus colores. Creerán verte en una estación y nadie verá adónde fuiste."],
    ["Red de informadores", "spy", 0, 7, { minDiplo: 4, range: "region" }, "Los posaderos lo oyen todo. Ves las unidades de una estación de la región."],
    ["Rumor malicioso", "honour", -2, 8, { minDiplo: 5 }, "Nadie sabe quién lo dijo primero. Una personalidad pierde 2 de honor."],
    ["Escándalo en la corte", "glory", -1, 14, { minDiplo: 7, unique: true }, "Una carta leída en voz alta. Una personalidad pierde 1 de gloria."],
    ["Poema celebrado", "glory", 1, 16, { minDiplo: 7, unique: true }, "Diecisiete sílabas que todos repiten. Una personalidad gana 1 de gloria."],
    ["Acuerdo comercial", "koku", 15, 15, { minDiplo: 5 }, "Un samurái no habla de dinero, pero lo cobra. Ganas 15 koku."],
    ["Sabotaje de graneros", "blight", 1, 10, { minDiplo: 4 }, "Un candil mal apagado. Un asentamiento pierde un 25 % de su próxima cosecha."],
    ["Boda concertada", null, 0, 10, { minDiplo: 6 }, "Propón un matrimonio a otra familia. El máster fija la dote y lo que obliga a cada parte."],
  ],
  event: [
    ["Tormenta de nieve", "snowstorm", 2, 6, EMPIRE, "El cielo se cierra sobre una estación. Durante 2 turnos mueren las palomas que la crucen."],
    ["Tormenta de mar", "seaStorm", 2, 6, EMPIRE, "Olas como murallas en una estación naval. Durante 2 turnos se hunden los mensajeros que pasen."],
    ["Plaga de langostas", "blight", 1, 10, EMPIRE, "Oscurecen el mediodía. Un asentamiento pierde un 25 % de su próxima cosecha."],
    ["Favor de las Fortunas", "blight", -2, 9, EMPIRE, "El arroz brota de nuevo. Anula dos recortes de la próxima cosecha de un asentamiento."],
    ["Fiebre en el campamento", "strength", -1, 12, EMPIRE, "El pozo estaba sucio. Una tropa pierde un 25 % de sus efectivos."],
    ["Ronin sin señor", "strength", 1, 5, EMPIRE, "Piden arroz y una bandera. Una tropa recupera un 25 % de sus efectivos."],
    ["Puentes caídos", "movement", -1, 6, EMPIRE, "La riada no avisó. −1 al Mov de una unidad durante este turno."],
    ["Buen presagio", "defence", 1, 5, EMPIRE, "Una grulla blanca se posa en la tienda del general. +1 a la defensa de una unidad durante este turno."],
    ["Veta de plata", "koku", 10, 10, EMPIRE, "La encontró una cabra. Ganas 10 koku."],
    ["Sensei errante", "experience", 1, 6, EMPIRE, "Se queda una luna y se va sin despedirse. Una personalidad gana 1 de experiencia."],
    ["Revuelta campesina", null, 0, 10, EMPIRE, "Elige un asentamiento. El máster decide qué exigen sus campesinos y qué pasa si no se les escucha."],
  ],
};

/** R37: invented, since the book's annex of cards is missing. */
export const DECK: readonly CardDesign[] = (Object.keys(ROWS) as CardKind[]).flatMap((kind) =>
  ROWS[kind].map(([name, effect, amount, value, traits, text]) => ({
    name,
    kind,
    effect,
    amount,
    range: "personal",
    lasting: false,
    minDiplo: 0,
    unique: false,
    value,
    text,
    ...traits,
  })),
);
