import { InputText } from '../../kube/secrets.ts';
import type { TextFile } from '../../yaml/origin.ts';
import type { Stage } from '../stage.ts';

/** All that a tool was given, by which its message is judged. `flags` is what it got besides the files, as YAML. */
export function inputOf(stage: Stage, isSecretFile: (path: string) => boolean, flags = ''): InputText {
  const files = Array.from(stage.files, ([path, file]): TextFile => {
    if (path.endsWith('.tgz')) return { path, text: '' };
    return { path, text: typeof file === 'string' ? file : file.bytes().toString() };
  });
  return new InputText([...files, { path: '', text: flags }], isSecretFile);
}
