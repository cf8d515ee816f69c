// Storage may be full or forbidden, as in another site's frame. The page then works without it.

function shelf(area) {
  const key = (name) => `chinwag ${location.pathname} ${name}`; // bots may share an origin
  return {
    get(name) {
      try {
        return JSON.parse(window[area].getItem(key(name)));
      } catch {
        return null;
      }
    },
    set(name, value) {
      try {
        if (value) window[area].setItem(key(name), JSON.stringify(value));
        else window[area].removeItem(key(name));
      } catch {
        // It lasts until the page is reloaded.
      }
    },
  };
}

export const browserStorage = shelf("localStorage");
export const tabStorage = shelf("sessionStorage");
