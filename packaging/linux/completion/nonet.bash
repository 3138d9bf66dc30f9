# Completion of nonet and nonet-cli for bash.

_nonet_options() {
    if [[ $1 != *nonet-cli ]]; then
        echo --sudoku --introduced --language --show-panel --autosave --initial-numbers --aspect \
            --solution-seconds --lightweight --help-mode --version
        return
    fi
    case $2 in
        count) echo --limit ;;
        generate) echo --count --size --variant --level --clues --symmetry --technique --seed ;;
        shuffle) echo --seed ;;
        rate) echo --json ;;
        explain) echo --json --outline ;;
        steps) echo --json --eureka --without ;;
        convert) echo --to ;;
        link) echo --notes ;;
        print) echo --output --per-page --solutions --worksheets --technique --paper --title --givens-only --no-codes --site ;;
    esac
    echo --jobs --language --version
}

_nonet_techniques() {
    nonet-cli generate --help --language en | tr -d ' \n' | sed 's/.*--technique[^:]*://; s/\..*//; s/,/ /g'
}

_nonet() {
    local program=$1 word=$2 previous=$3 choices=
    case $previous in
        --language) choices=$(nonet-cli --help --language en | tr -d ' \n' | sed 's/.*languageL://; s/\..*//; s/,/ /g') ;;
        --show-panel | --autosave) choices="yes no" ;;
        --aspect) choices="stretch proportional" ;;
        --lightweight) choices="no medium ultra" ;;
        --help-mode) choices="no fixed_only all" ;;
        --level) choices="beginner easy medium hard expert extreme" ;;
        --symmetry) choices="none rotate180 rotate90 mirror diagonal" ;;
        --technique) choices=$(_nonet_techniques) ;;
        --without) choices="uniqueness $(_nonet_techniques)" ;;
        --size) choices="4 6 9 12 16" ;;
        --variant) choices="classic diagonal jigsaw killer" ;;
        --to) choices="line grid candidates sdk ss csv opensudoku link" ;;
        --per-page) choices="1 2 4 6" ;;
        --paper) choices="a4 letter" ;;
        link) ((COMP_CWORD != 2)) || choices="decode current" ;;
        *nonet-cli) choices="solve count generate shuffle rate explain steps convert link print" ;;
    esac
    [[ $word != -* ]] || choices="--help $(_nonet_options "$program" "${COMP_WORDS[1]}")"
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

# Where there is nothing to choose from, the shell offers files.
complete -o default -F _nonet nonet nonet-cli
