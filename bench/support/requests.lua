-- For one thread of wrk: wrk ... -- KIND CITIES FIRST COUNT
-- Prepares requests as every city of the file CITIES in turn, and checks each reply. Commands are
-- numbered from FIRST, COUNT of them; each has a key of its own and sets a new number of workers.
local IN_FLIGHT = 1000 -- more than wrk can have sent without an answer

-- Shuffled, since neighbours share pages of memory and of the database; and always alike.
local function read_cities(path)
    local cities = {}
    for line in io.lines(path) do
        local token, x, y = line:match("(%S+) %d+ (%d+) (%d+)")
        cities[#cities + 1] = { token = token, x = x, y = y }
    end
    math.randomseed(1)
    for i = #cities, 2, -1 do
        local other = math.random(i)
        cities[i], cities[other] = cities[other], cities[i]
    end
    return cities
end

local function city_of(cities, turn)
    return cities[turn % #cities + 1]
end

-- Never the 40 that a city starts with, nor what its last command set.
local function workers_of(cities, turn)
    return math.floor(turn / #cities) % 39 + 1
end

local function head(method, path, city)
    return method .. " /api/v1/" .. path .. " HTTP/1.1\r\nHost: bench\r\nAuthorization: Bearer "
        .. city.token .. "\r\n"
end

local kinds = {
    view = {
        sign = '"resources":{"wood":',
        write = function(city) return head("GET", "views/city", city) .. "\r\n" end,
    },
    map = {
        sign = '{"kind":"city",',
        write = function(city)
            return head("GET", "views/map?radius=8&x=" .. city.x .. "&y=" .. city.y, city) .. "\r\n"
        end,
    },
    ranking = {
        sign = '"rankings":[{"rank":',
        write = function(city, _, cities)
            local offset = math.random(0, math.max(0, #cities - 50))
            return head("GET", "views/rankings?limit=50&offset=" .. offset, city) .. "\r\n"
        end,
    },
    command = {
        sign = '{"count":',
        write = function(city, turn, cities)
            local body = '{"job":"woodcutter","count":' .. workers_of(cities, turn) .. "}"
            return head("POST", "commands/set_workers", city) .. "Idempotency-Key: " .. turn
                .. "\r\nContent-Length: " .. #body .. "\r\n\r\n" .. body
        end,
    },
}

local prepared, sign = {}, nil
sent, wrong = 0, 0

function init(args)
    kind, path, first = args[1], args[2], tonumber(args[3])
    local cities = read_cities(path)
    count = kind == "command" and tonumber(args[4]) or #cities
    for i = 0, count - 1 do
        prepared[i] = kinds[kind].write(city_of(cities, first + i), first + i, cities)
    end
    sign = kinds[kind].sign
end

-- wrk calls this once before it starts, and throws the request away.
local tried = false

function request()
    local next = prepared[sent % count]
    sent, tried = sent + (tried and 1 or 0), true
    return next
end

function response(status, _, body)
    if status ~= 200 or not body:find(sign, 1, true) then
        wrong = wrong + 1
        example = body
    end
end

local thread

function setup(only)
    thread = only
end

-- What a hundred cities must show, whose last command was certainly answered.
local function print_expected(cities, from, to)
    from, to = math.max(from, to - #cities), to - IN_FLIGHT
    for turn = from, to, math.max(1, math.floor((to - from) / 100)) do
        print("expect " .. city_of(cities, turn).token .. " " .. workers_of(cities, turn))
    end
end

function done(summary)
    local errors, from, asked = summary.errors, thread:get("first"), thread:get("sent")
    local commands = thread:get("kind") == "command"
    if thread:get("wrong") > 0 then
        print("fault a wrong reply: " .. thread:get("example"))
    elseif errors.connect + errors.read + errors.write > 0 or summary.requests == 0 then
        print("fault connections broke, or nothing was answered")
    elseif commands and asked > thread:get("count") then
        print("fault the prepared commands ran out")
    end
    print("replies " .. summary.requests)
    print("rate " .. math.floor(summary.requests * 1e6 / summary.duration))
    print("next " .. from + asked)
    if commands then
        print_expected(read_cities(thread:get("path")), from, from + asked)
    end
end
