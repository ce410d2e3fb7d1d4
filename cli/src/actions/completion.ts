import { print, type OutputOptions } from '../output';

const scripts = {
  // Bash splits --flag=value into three words. The "=" is dropped, which leaves a flag and its value.
  bash: `_licet() {
  local word words=() description
  for word in "\${COMP_WORDS[@]:1:COMP_CWORD}"; do [[ $word == = ]] || words+=("$word"); done
  [[ \${COMP_WORDS[COMP_CWORD]} == = ]] && words+=('')
  COMPREPLY=()
  while IFS=$'\\t' read -r word description; do
    COMPREPLY+=("$word")
  done < <(licet __complete -- "\${words[@]}" 2>/dev/null)
}
complete -o default -F _licet licet`,

  zsh: `#compdef licet
_licet() {
  local -a candidates
  candidates=(\${(f)"$(licet __complete -- "\${(@)words[2,CURRENT]}" 2>/dev/null)"})
  candidates=(\${\${candidates%$'\\t'}/$'\\t'/:})
  if (( $#candidates )); then _describe licet candidates -M 'm:{a-zA-Z}={A-Za-z}'; else _files; fi
}
if [[ $funcstack[1] == _licet ]]; then _licet "$@"; else compdef _licet licet; fi`,

  fish: `function __licet_complete
    set -l typed (commandline -ct)
    set -l candidates (licet __complete -- (commandline -opc)[2..] "$typed" 2>/dev/null)
    if set -q candidates[1]
        printf '%s\\n' $candidates
    else
        __fish_complete_path (string unescape -- "$typed")
    end
end
complete -c licet -f -a '(__licet_complete)'`,
};

export function printScript(shell: keyof typeof scripts, options: OutputOptions): void {
  print(options, { shell, script: scripts[shell] }, () => scripts[shell]);
}
