/** Where Excel's help link for each function leads. */
import { byGame, type Example, type FunctionHelp, signatureOf } from "../metadata";
import { page } from "./page";

const withDecimalComma = (text: string): string => text.replace(/(?<=\d)\.(?=\d)/g, ",");

/** A Spanish Excel has `\` between an array's columns, and `;` between arguments. */
const inSpanishExcel = (formula: string): string =>
  withDecimalComma(
    formula.replace(/\{.*?\}/g, (array) => array.replaceAll(",", "\\")).replaceAll(", ", "; "),
  );

const exampleLine = ({ formula, result }: Example): string =>
  `${inSpanishExcel(formula)}  →  ${withDecimalComma(result.join(" | "))}`;

function Entry({ help }: { help: FunctionHelp }) {
  return (
    <section id={help.name}>
      <h3>{help.name}</h3>
      <p>
        <code>{signatureOf(help, ";")}</code>
      </p>
      <p>{help.description}</p>
      <dl>
        {help.parameters.map(({ name, description }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{description}</dd>
          </div>
        ))}
      </dl>
      <pre>{help.examples.map(exampleLine).join("\n")}</pre>
    </section>
  );
}

export const functionsPage = (functions: readonly FunctionHelp[]): string =>
  page(
    "Funciones",
    <>
      <h1>Funciones</h1>
      <p>
        Con el complemento instalado, escribe <code>=ROKUGAN.</code> en cualquier celda. Los argumentos entre
        corchetes pueden omitirse, y en las palabras dan igual las mayúsculas y los acentos.
      </p>
      {byGame(functions).map(([game, ofGame]) => (
        <div key={game}>
          <h2>{game}</h2>
          <ul className="chips">
            {ofGame.map(({ name }) => (
              <li key={name}>
                <a href={`#${name}`}>{name}</a>
              </li>
            ))}
          </ul>
          {ofGame.map((help) => (
            <Entry key={help.name} help={help} />
          ))}
        </div>
      ))}
    </>,
  );
