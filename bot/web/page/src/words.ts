/** The messages of `page.ftl`, in the reader's language. */

let messages: Record<string, string> = {};
let loaded = "";

export async function loadWords(language: string): Promise<void> {
  if (language === loaded) return;
  const response = await fetch(`/words/${language}.json`);
  messages = await response.json();
  loaded = document.documentElement.lang = language;
}

export function say(id: string, facts: Record<string, string | number> = {}): string {
  return (messages[`page-${id}`] ?? id).replace(/\{(\w+)\}/g, (_, name: string) => String(facts[name]));
}
