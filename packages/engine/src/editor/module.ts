import { UnsavedText } from '@germane/workspace';
import { ContainerModule } from 'inversify';
import type { Editor } from './editor.js';

export function editorModule(editor: Editor): ContainerModule {
  return new ContainerModule(({ rebind }) => {
    rebind(UnsavedText).toConstantValue({ byPath: () => editor.buffers() });
  });
}
