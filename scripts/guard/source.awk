# Refuses the includes and tokens that rules may not have.
# The first input maps file names to real paths, "name<TAB>path", relative when inside the project.
# The second is preprocessed C, so comments are gone and macros cannot hide anything.

BEGIN {
    headers = "assert|inttypes|limits|stdalign|stdarg|stdbool|stddef|stdint|stdlib|stdnoreturn|string"
    if (folder == "src/core") {
        headers = headers "|setjmp|stdio"
    }
    string_literal = "\"([^\"\\\\]|\\\\.)*\""
    character_literal = "'([^'\\\\]|\\\\.)*'"
    number = "\\.?[0-9]([eEpP][-+]|[0-9A-Za-z_.])*"
    token_pattern = string_literal "|" character_literal "|[A-Za-z_][A-Za-z_0-9]*|" number
}

function refuse(what, rule) {
    printf "%s:%d: error: %s %s [guard: %s]\n", file, line, folder, what, rule
    refused = 1
}

function in_project(path) {
    return path != "" && path !~ /^\//
}

function check_include(path) {
    if (!in_project(path)) {
        if (path !~ "/(" headers ")\\.h$") {
            refuse("includes " path, "rules include only pure standard headers")
        }
    } else if (folder == "src/core" && index(path, "src/contracts/") == 1) {
        refuse("includes " path, "the core knows nothing of the game")
    } else if (index(path, folder "/") != 1 && path !~ "^src/(core|contracts)/") {
        refuse("includes " path, "rules see only the core")
    } else if (folder != "src/core" && index(path, "src/core/internal/") == 1) {
        refuse("includes " path, "the core's internals are its own")
    }
}

function is_floating(token) {
    if (token ~ /^0[xX]/) {
        return token ~ /[.pP]/
    }
    if (token ~ /^[.0-9]/) {
        return token ~ /[.eE]/
    }
    return token ~ /^(float|double|_Complex|(_Float|_Decimal|__float|__fp|__bf)[0-9]+x?)$/ ||
        token ~ /^__builtin_(ceil|cos|exp|fabs|floor|huge_val|inf|log|nan|pow|round|sin|sqrt)[fl]?$/
}

# Assembly reaches the kernel and the processor's clock without leaving a symbol behind.
function is_assembly(token) {
    return token ~ /^(asm|__asm|__asm__|__builtin_ia32_.*|__builtin_readcyclecounter)$/
}

function check_tokens(text,    token) {
    while (match(text, token_pattern)) {
        token = substr(text, RSTART, RLENGTH)
        text = substr(text, RSTART + RLENGTH)
        if (is_floating(token)) {
            refuse("uses " token, "rules use no floating point")
        } else if (is_assembly(token)) {
            refuse("uses " token, "rules use no assembly")
        }
    }
}

NR == FNR {
    split($0, pair, "\t")
    path_of[pair[1]] = pair[2]
    next
}

# A line marker: # LINE "NAME" FLAGS. Flag 1 enters an included file; 2 returns to the line after it.
/^# [0-9]+ "/ {
    match($0, /".*"/)
    name = substr($0, RSTART + 1, RLENGTH - 2)
    file = path_of[name]
    flags = substr($0, RSTART + RLENGTH)
    if (flags ~ /^ 1/) {
        included[++depth] = file
        # Clang enters its predefined macros as if the source had included them.
        is_predefined[depth] = name == "<built-in>"
    } else if (flags ~ /^ 2/) {
        line = $2 - 1
        if (in_project(file) && !is_predefined[depth]) {
            check_include(included[depth])
        }
        depth--
    }
    line = $2
    next
}

{
    if (in_project(file)) {
        check_tokens($0)
    }
    line++
}

END {
    exit refused
}
