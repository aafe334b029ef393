import { Argument } from 'commander';
import type { Command } from '../command.js';
import { completionsFor } from '../completions.js';
import { print, printJson } from '../terminal.js';

/** Each script asks `germane complete` for the next word, and offers file names if there is none. */
const SCRIPTS = {
  bash: `_germane() {
  local IFS=$'\\n'
  COMPREPLY=($(germane complete -- "\${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null))
}
complete -o default -F _germane germane`,
  zsh: `#compdef germane
_germane() {
  local -a found
  found=(\${(f)"$(germane complete -- "\${(@)words[2,CURRENT]}" 2>/dev/null)"})
  if (( $#found )); then compadd -a found; else _files; fi
}
if [[ $funcstack[1] == _germane ]]; then _germane; else compdef _germane germane; fi`,
  fish: `function __germane_complete
  set -l current (commandline -ct)
  germane complete -- (commandline -opc)[2..] "$current" 2>/dev/null | string match '*'
  or __fish_complete_path "$current"
end
complete -c germane -f -a '(__germane_complete)'`,
};

export function completionCommand(program: Command): void {
  program
    .command('completion')
    .description('print the script that lets a shell complete commands and options')
    .examples('source <(germane completion bash)', 'germane completion fish > ~/.config/fish/completions/germane.fish')
    .addArgument(new Argument('<shell>', 'the shell that will read it').choices(Object.keys(SCRIPTS)))
    .action((shell: keyof typeof SCRIPTS) =>
      program.opts().json ? printJson({ script: SCRIPTS[shell] }) : print(SCRIPTS[shell]),
    );
  program
    .command('complete', { hidden: true })
    .argument('[word...]')
    .action(async (words: string[]) => print((await completionsFor(program, words)).join('\n')));
}
