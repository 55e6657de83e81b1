# Refuses writable data, and symbols from outside the folder, the core and a few pure helpers.
# The first input lists the symbols that the folder and the core define, one first on each line.
# The second is `nm --format=sysv --line-numbers` of the folder's objects.

BEGIN {
    allow("memchr memcmp memcpy memmove memset bcmp qsort bsearch abs labs llabs")
    allow("strlen strcmp strncmp strchr strrchr strstr strcpy stpcpy strncpy")
    # The compiler's own: 128-bit arithmetic, bit counts, the stack protector, position independence.
    allow("__divti3 __udivti3 __modti3 __umodti3 __divmodti4 __udivmodti4 __multi3 __muloti4")
    allow("__popcountdi2 __stack_chk_fail __stack_chk_guard _GLOBAL_OFFSET_TABLE_")
    if (folder == "src/core") {
        allow("malloc calloc realloc free snprintf vsnprintf setjmp _setjmp longjmp abort")
    }
}

function allow(list,    names, i) {
    split(list, names, " ")
    for (i in names) {
        allowed[names[i]] = 1
        allowed["__" names[i] "_chk"] = 1 # its form under _FORTIFY_SOURCE
    }
}

function refuse(what, rule) {
    printf "%s: error: %s %s [guard: %s]\n", place(), folder, what, rule
    refused = 1
}

# The symbol's line where the debugging data has one, or else its source file.
function place(    prefix, where) {
    prefix = ENVIRON["ROOT"] "/"
    where = tail[2]
    if (index(where, prefix) == 1 && where !~ /:0$/) {
        return substr(where, length(prefix) + 1)
    }
    return source
}

NR == FNR {
    allowed[$1] = 1
    next
}

/^Symbols from / {
    source = $0
    sub(/^.*\.dir\/(\.\/)?/, "", source)
    sub(/\.o:$/, "", source)
}

# name | value | class | type | size | line | section<TAB>file:line
split($0, field, "|") >= 7 {
    name = field[1]
    sub(/ +$/, "", name)
    split(field[7], tail, "\t")
    section = tail[1]
    if (section == "*UND*") {
        if (!(name in allowed)) {
            refuse("links " name, "rules call only the core: no sibling, I/O, clock or hidden state")
        }
    } else if (field[4] ~ /OBJECT|TLS|COMMON/ && section !~ /^\.(rodata|data\.rel\.ro)/) {
        # A const table of pointers sits in .data.rel.ro, which is read-only once loaded.
        refuse("keeps " name " in writable " section, "rules have no mutable globals")
    }
}

END {
    exit refused
}
