import type { ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";

/** A whole page of the site. Every link is relative, so that it works under any path. */
export const page = (title: string, body: ReactNode): string =>
  `<!doctype html>${renderToStaticMarkup(
    <html lang="es">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${title} · Conquista Rokugan`}</title>
        <link rel="icon" href="assets/icon-32.png" />
        <link rel="stylesheet" href="site.css" />
      </head>
      <body>
        <header>
          <a className="brand" href="index.html">
            <img src="assets/icon-80.png" alt="" width={40} height={40} />
            Conquista Rokugan
          </a>
          <nav>
            <a href="index.html">Instalar</a>
            <a href="taskpane.html">Página web</a>
            <a href="guia-del-jugador.html">Jugador</a>
            <a href="guia-del-master.html">Máster</a>
            <a href="funciones.html">Funciones</a>
          </nav>
        </header>
        <main>{body}</main>
        <footer>
          Herramienta no oficial, hecha por aficionados, para el borrador de enero de 2008 de Conquista
          Rokugan, de Alex Puig. <a href="LICENSE.txt">Licencia MIT</a>.
        </footer>
      </body>
    </html>,
  )}`;
