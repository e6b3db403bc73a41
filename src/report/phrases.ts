/** Paths, pointers, options, flags and field names. */
const codeLike = /[/=_~[\]{}<>*|\\ ]|\w[.:]\w|^\.\w|^--\w|^[a-z]+[A-Z]/;
const operator = /^(\||==|!=|\/\/)$/;
const yamlValue = /^(true|false|null|\{\}|\[\])[.,;]?$/;
const longestPhrase = 200;

export function isCodeLike(phrase: string): boolean {
  return codeLike.test(phrase);
}

/** The words of a sentence, with those of one jq expression, template action or `key: value` kept together. */
export function phrasesOf(sentence: string): string[] {
  const phrases: string[] = [];
  for (const word of sentence.trim().split(/\s+/)) {
    const last = phrases.at(-1);
    if (last !== undefined && last.length < longestPhrase && continues(last, word))
      phrases[phrases.length - 1] = `${last} ${word}`;
    else phrases.push(word);
  }
  return phrases;
}

function continues(phrase: string, word: string): boolean {
  const times = (pattern: RegExp) => phrase.match(pattern)?.length ?? 0;
  return (
    operator.test(word) ||
    operator.test(phrase.slice(phrase.lastIndexOf(' ') + 1)) ||
    times(/\w\(|\{/g) > times(/[)}]/g) ||
    (/\w:$/.test(phrase) && yamlValue.test(word)) ||
    (phrase.endsWith('<no') && word.startsWith('value>'))
  );
}
