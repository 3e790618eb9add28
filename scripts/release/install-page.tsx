/** The site's front page. Its steps and versions follow Microsoft's pages on sideloading and requirement sets. */
import { basename } from "node:path";
import { page } from "./page";

const WEB_PAGE = <a href="taskpane.html">la página web</a>;
const MANIFEST = (
  <a href="manifest.xml" download>
    manifest.xml
  </a>
);

const VERSIONS = [
  ["Excel en la web", true, "Basta una cuenta personal de Microsoft."],
  ["Microsoft 365 para Windows", true, "Desde la versión 2002."],
  ["Excel para Windows comprado suelto", true, "Actualizado a la versión 2311 o posterior."],
  ["Excel 2024 con licencia por volumen", true, ""],
  ["Excel para Mac", true, "Desde la versión 16.35."],
  ["Excel 2021 con licencia por volumen", false, "La documentación de Microsoft se contradice."],
  ["Excel 2019 con licencia por volumen, y anteriores", false, "No tienen funciones personalizadas."],
  ["Excel para iPad", false, "No tiene funciones personalizadas."],
  ["LibreOffice, Hojas de cálculo de Google, Numbers", false, "No admiten complementos de Excel."],
] as const;

const versions = (
  <section>
    <h2>¿Sirve mi Excel?</h2>
    <table>
      <thead>
        <tr>
          <th>Programa</th>
          <th>Qué usar</th>
        </tr>
      </thead>
      <tbody>
        {VERSIONS.map(([program, runsAddIn, remark]) => (
          <tr key={program}>
            <td>{program}</td>
            <td>
              <strong>Usa {runsAddIn ? "el complemento" : WEB_PAGE}.</strong> {remark}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  </section>
);

const onTheWeb = (
  <section>
    <h2>Excel en la web</h2>
    <ol>
      <li>Descarga {MANIFEST}.</li>
      <li>
        Abre un libro y elige <b>Inicio › Complementos › Más opciones de configuración</b>.
      </li>
      <li>
        Pulsa <b>Cargar mi complemento</b> y elige el archivo descargado.
      </li>
    </ol>
    <p>El navegador lo recuerda. Repite los pasos si cambias de navegador o borras sus datos.</p>
  </section>
);

const onWindows = (
  <section>
    <h2>Windows</h2>
    <ol>
      <li>Crea una carpeta y guarda en ella {MANIFEST}.</li>
      <li>
        En las propiedades de la carpeta, pestaña <b>Compartir</b>, compártela contigo mismo y copia su ruta
        de red, parecida a <code>\\MI-PC\Rokugan</code>.
      </li>
      <li>
        En Excel, ve a{" "}
        <b>
          Archivo › Opciones › Centro de confianza › Configuración del Centro de confianza › Catálogos de
          complementos de confianza
        </b>
        .
      </li>
      <li>
        Pega la ruta, pulsa <b>Agregar catálogo</b>, marca <b>Mostrar en el menú</b> y reinicia Excel.
      </li>
      <li>
        En <b>Inicio › Complementos › Avanzado › Carpeta compartida</b>, elige Conquista Rokugan. Si en otro
        libro no aparece, repite este paso.
      </li>
    </ol>
  </section>
);

const onMac = (
  <section>
    <h2>Mac</h2>
    <ol>
      <li>Descarga {MANIFEST}.</li>
      <li>
        En el Finder, pulsa <b>⇧⌘G</b> y ve a{" "}
        <code>~/Library/Containers/com.microsoft.Excel/Data/Documents</code>.
      </li>
      <li>
        Copia el archivo a la carpeta <code>wef</code>. Si no existe, créala.
      </li>
      <li>
        Reinicia Excel y elige Conquista Rokugan en <b>Inicio › Complementos</b>.
      </li>
    </ol>
  </section>
);

const links = (paths: readonly string[]) => (
  <ul className="chips">
    {paths.map((path) => (
      <li key={path}>
        <a href={path}>{basename(path)}</a>
      </li>
    ))}
  </ul>
);

export const installPage = (samples: readonly string[], otherGames: readonly string[]): string =>
  page(
    "Instalar",
    <>
      <h1>Juega tu turno</h1>
      <p>
        Abre la ficha que te ha enviado el máster, da tus órdenes sobre el mapa y comprueba que son válidas
        antes de devolverla. Puedes hacerlo dentro de Excel o, sin instalar nada, en el navegador. Tus
        archivos no salen de tu equipo.
      </p>
      <p className="doors">
        <a href="taskpane.html">Abrir mi ficha en el navegador</a>
        <a href="taskpane.html?sample=player">Probar como jugador</a>
        <a href="taskpane.html?sample=master">Probar como máster</a>
      </p>
      {versions}
      {onTheWeb}
      {onWindows}
      {onMac}
      <section>
        <h2>Después de instalar</h2>
        <p>
          Guarda la ficha, ábrela, pulsa <b>Habilitar edición</b> y elige <b>Inicio › Conquista Rokugan</b>.
        </p>
        <p>
          Estos pasos siguen la documentación de Microsoft y no se han probado en un Excel real, así que algún
          menú puede llamarse de otro modo. Si algo falla, {WEB_PAGE} hace el mismo trabajo.
        </p>
      </section>
      <section>
        <h2>Libros de ejemplo</h2>
        <p>
          Una campaña inventada: el libro del máster y la ficha de cada clan. Aquí cualquiera ve sus secretos:
          para jugar de verdad, crea la tuya en {WEB_PAGE}.
        </p>
        {links(samples)}
        <p>Y libros en blanco para otros tres juegos, en español y en francés.</p>
        {links(otherGames)}
      </section>
    </>,
  );
