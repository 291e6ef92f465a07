# SPDX-License-Identifier: MIT
# shellcheck shell=bash
# Completion for sha3sum. Where it offers nothing, bash completes file names.

_sha3sum() {
    local current=$2 previous=$3 words word

    # Bash splits --route=auto into three words.
    if [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    current=${current#=}
    COMPREPLY=()
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ $word == -- ]] && return
    done
    case $previous in
    --algorithm | -a | -[!-]*a)
        words='224 256 384 512 128000 256000 sha3-224 sha3-256 sha3-384 sha3-512 shake128 shake256'
        ;;
    --length | -l | -[!-]*l) words='128 224 256 384 512' ;;
    --route) words='auto batch kcapi software' ;;
    *)
        [[ $current == -* ]] || return 0
        words='--01 --UNIVERSAL --algorithm --base64 --binary --check --help --ignore-missing
            --length --no-progress --quiet --require-hardware --route --status --strict --tag
            --text --untagged --upper-case --verbose --version --warn --zero'
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _sha3sum sha3sum sha3-{224,256,384,512}sum shake{128,256}sum
