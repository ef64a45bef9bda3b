// The script of the host's "not found" page. A link whose `#` was percent-encoded lands there, and goes on to the game.

const [found, site, link] = /^(.*?)(%(?:25)*23.*)$/i.exec(location.pathname + location.search) ?? [];
if (found) location.replace(`${location.origin}${site}#${link}`);

export {};
