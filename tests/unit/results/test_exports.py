"""Trackers' exports, as small look-alikes. Each sum was worked out by hand."""

import pytest
from pytest import approx

from oddsmith.reading.summaries import read_summaries
from support.logs import bets, left_out, poker, profits, question, refusal, warned

SHARKSCOPE_2026 = "{}" + "".join(
    f"\nGG,Otter,91000{day},{stake},2026-03-1{day} 22:45,2026-03-1{day} 23:55,400,{stake / 10},H,"
    f"No Limit,Normal,{result},87,,USD,{re_entries},900,8,{prize},Evening,3,{bounties}"
    for day, (stake, result, re_entries, prize, bounties) in enumerate(
        [(20, -44, 1, "", ""), (10, 49, "", 60, 10), (10, -6, "", 5, 5), (10, -11, "", "", "")]
    )
)
IN_PORTUGUESE = (
    "Rede, Jogador, ID do Jogo, Stake, Data de Início (America/Sao_Paulo), Data de Conclusão,"
    " Participantes, Rake, Jogo, Estrutura, Velocidade, Resultado (incluindo Rake), Posição,"
    " Bandeiras, Moeda, Reentradas/Recompras, Duração, Jogadores por mesa, Prêmio, Nome,"
    " Total de Reentradas, Prêmio de Recompensa"
)


@pytest.mark.parametrize(
    "header", [IN_PORTUGUESE, ",".join(f"Sütun {c}" for c in "abcdefghijklmnopqrstuv")]
)
def test_sharkscopes_2026_result_holds_all_rake_in_any_language(header):
    reply = poker(SHARKSCOPE_2026.format(header))
    figures = reply["tournaments"]
    assert (reply["profit"], figures["cost"], figures["in_the_money"]) == (-12, 77, 1 / 4)
    assert reply["sources"]["text"]["format"] == "SharkScope"
    assert warned(reply) == {"log_few_tournaments"}


def test_a_known_export_without_its_result_is_not_read_as_something_else():
    text = "Network,Game ID,Stake,Rake,Prize\nGG,1,10,1,30"
    assert refusal(poker, text) == ("columns", "log_export_incomplete")
    fills = "Ticker,Type,Contracts,Average_Price,Realized_Profit,Amount\nKX-A,trade,10,40,$1,$4"
    assert refusal(bets, fills) == ("columns", "log_export_incomplete")


def test_poker_bankroll_trackers_field_size_is_its_player_column():
    reply = poker(
        "starttime,playingminutes,variant,buyin,netprofit,place,player\n"
        "2025-01-02 19:00,90,Tournament,100,-100,98,171\n2025-01-03 19:00,60,Casino Games,0,500,,"
    )
    assert (reply["profit"], reply["tournaments"]["entrants"]) == (-100, 171)
    assert "log_field_assumed" not in warned(reply)


@pytest.mark.parametrize(
    ("header", "words"),
    [
        (
            "Placed;Settled;Description;Type;Odds;Stake (£);Liability (£);Profit/Loss;Status",
            "Lay;Back;Won;Lost",
        ),
        (
            "Piazzata;Chiuse;Dettagli;Tipo;Quota;Puntata;Responsabilità;Profitto/Perdita;Stato",
            "Banca;Punta;Vinta;Persa",
        ),
        (
            "Hecha;Cerrada;Detalle;Tipo;Cuotas;Importe (€);Riesgo (€);Saldo;Estado",
            "En contra;A favor;Ganada;Perdida",
        ),
    ],
)
def test_betfair_in_its_languages(header, words):
    lay, back, won, lost = words.split(";")
    start = "08-feb-26 11:21;08-feb-26 14:05;A v B | Betfair ID 1:4177"
    text = f"{header}\n{start};{lay};11;10,00;100,00;10,00;{won}"
    text += f"\n{start};{back};3;4,50; -- ;-4,50;{lost}"
    assert question(bets, text).field == "commission"
    reply = bets(text, commission=0)
    assert (reply["profit"], reply["staked"]) == (5.5, 104.5)
    # Both bets are in one market, whose net win of 5.50 pays the commission.
    assert bets(text, commission="5%")["profit"] == approx(5.5 * 0.95)
    assert bets(text.replace("A v B", "C v D", 1), commission="5%")["profit"] == 5
    assert question(bets, f"{text}\n{start};Tegen;2;5;5;5;{won}").values["text"] == "Tegen"


def test_kalshi_in_cents_stakes_quantity_times_price_and_leaves_credits_out():
    reply = bets(
        "type,quantity,market_ticker,side,entry_price_cents,realized_pnl_with_fees_cents\n"
        "trade,10,KX-A,yes,40,595\ntrade,20,KX-B,no,60,-120\ncredit,0,,,0,286"
    )
    assert (reply["profit"], reply["staked"], reply["currency"]) == (4.75, 16, "USD")
    assert reply["average_odds"] == approx((1 / 0.4 + 1 / 0.6) / 2)
    assert left_out(reply) == {"row_transfer": [4]}


def test_a_lost_free_bet_in_pikkit_cost_nothing():
    reply = bets(
        "bet_id,sportsbook,status,odds,closing_line,amount,profit\n"
        "a,A,SETTLED_LOSS,2.85,3,5,0\nb,A,SETTLED_LOSS,2,1.6,10,-10"
    )
    assert (reply["staked"], reply["rows_used"], reply["profit"]) == (10, 2, -10)


def test_sold_action_costs_the_players_own_part():
    header = "starttime,playingminutes,variant,buyin,cashout,netprofit,sharesincomings"
    reply = poker(f"{header}|2025-01-05 20:00:00,90,Tournament,200,0,-150,50")
    assert (reply["tournaments"]["cost"], reply["tournaments"]["roi"]) == (150, -1)


def test_juice_reels_legs_are_one_bet():
    header = "juice_bet_id,risk_amount,bet_result,amount_won_or_lost,odds_american,bet_on"
    reply = bets(f"{header}|1,10,Won,30,300,A|2,25,Lost,-25,-110,C|1,10,Won,30,300,B")
    assert (reply["bets"], reply["staked"], reply["profit"]) == (2, 35, 5)


@pytest.mark.parametrize(("money", "profit"), [((55, 50, 20, -20), 30), ((0, 0, 0, 0), 0.6)])
def test_action_network_is_in_money_if_that_was_kept(money, profit):
    header = "Pick Desc,Odds,Result,Units Wagered,Units Net,Money Wagered,Money Net"
    text = f"{header}|A,-110,win,1.1,1,{{}},{{}}|B,140,loss,0.4,-0.4,{{}},{{}}".format(*money)
    assert bets(text)["profit"] == profit


def test_polymarket_has_one_result_a_market():
    text = "marketName,action,usdcAmount,tokenAmount|Rain,Buy,12,20|Rain,Buy,7,10|Rain,Redeem,30,30"
    text += "|Fog,Buy,8,20|Fog,Sell,3,20|Funds,Deposit,50,50"
    reply = bets(text)
    assert (reply["bets"], reply["staked"], reply["profit"]) == (2, 27, 6)
    assert profits(bets, text + "|Hail,Buy,4,9") == [2, 6]
    assert profits(bets, text + "|Snow,Redeem,90,90") == [6]


@pytest.mark.parametrize(
    "text",
    [
        "Transaction Details,,,,Amounts|"
        "Date/Time,Action,Table Name / Player / Tournament #,Account Currency,Amount"
        "|2025/03/01 7:00 PM,Tournament Registration,71,USD,(11.00)"
        "|2025/03/01 7:20 PM,Tournament Registration,72,USD,(5.50)"
        "|2025/03/01 7:30 PM,Tournament Re-entry,71,USD,(11.00)"
        "|2025/03/01 7:40 PM,Tournament Unregistration,72,USD,5.50"
        "|2025/03/01 7:50 PM,Table Buy In,Vega II,USD,(25.00)"
        "|2025/03/01 8:00 PM,Tournament Interim Payout,71,USD,5.00"
        "|2025/03/01 9:00 PM,Tournament Won,71,USD,40.00",
        "Date,Money In,Money Out,Payment Method,Description"
        "|19:00:00 2025-03-01,0,10,Buy In,71 Daily|19:00:00 2025-03-01,0,1,Fee,71 Daily"
        "|19:30:00 2025-03-01,0,10,Reentry Buy In,71 Daily|19:30:00 2025-03-01,0,1,Reentry Fee,71"
        "|20:00:00 2025-03-01,5,0,Bounty,71 Daily|21:00:00 2025-03-01,40,0,Winnings,71 Daily"
        "|22:00:00 2025-03-01,100,0,Deposit,Card",
    ],
)
def test_a_cashiers_payments_add_up_by_tournament(text):
    reply = poker(text)
    figures = reply["tournaments"]
    assert (reply["profit"], figures["cost"], figures["entries"]) == (23, 22, 2)


def test_pokernow_asks_whose_sessions_and_follows_a_changed_name():
    times = "2025-04-04T19:00:00Z,2025-04-04T21:00:00Z"
    text = "player_nickname,player_id,session_start_at,session_end_at,buy_in,buy_out,stack,net"
    text += f"|Otter,a1,{times},200,340,0,140|Wren,b2,{times},200,0,0,-200"
    text += "|Otter 2,a1,2025-04-04T21:10:00Z,,100,,160,60"
    assert profits(poker, text) == [-200, 0, 200, 200]


STARS = """PokerStars Tournament #101, No Limit Hold'em
Buy-In: $5.00/$5.00/$1.00 USD
3 players
Total Prize Pool: $20.00 USD
Tournament started 2025/05/06 2:00:00 ET
  1: Wren, the 2nd (Chile), $13.00 (65%)
  2: Otter [2] (Peru), $7.00 (35%)
  3: Owl (Peru),
You finished in 2nd place.
You made 1 re-entries for a total of $11.00.
You collected 2 bounties for a total of USD 7.50.
"""
GG = """Tournament #202, Daily $10, Big, Hold'em No Limit
Buy-in: $9.2+$0.8
1200 Players
Total Prize Pool: $11,040
Tournament started 2025/07/11 19:00:00
7th : Hero, $1,047.25
You finished the tournament in 7th place.
You made 2 re-entries and received a total of $1,047.25.
"""
WINAMAX = """Winamax Poker - Tournament summary : SPACE KO(303)
Buy-In : 4€ + 5€ + 1€
Registered players : 500
Tournament started 2025/09/23 15:15:00 UTC
You finished in {}th place
You won {}
"""
TWO_ENTRIES = WINAMAX.format(250, "Bounty 2.50€") + WINAMAX.format(7, "60.10€ + Bounty 12€")


@pytest.mark.parametrize(
    ("text", "figures"),
    [
        (STARS, (22, -7.5, "USD")),
        (GG + STARS + GG, (52, 1009.75, "USD")),
        (TWO_ENTRIES, (20, 54.6, "EUR")),
    ],
)
def test_tournament_summaries(text, figures):
    reply = poker(text)
    assert (reply["tournaments"]["cost"], reply["profit"], reply["currency"]) == figures


def test_a_summary_lists_its_prizes_once_everyone_has_finished():
    [summary] = read_summaries(STARS)
    assert (summary.id, summary.entrants, summary.pool, summary.place) == ("101", 3, 20, 2)
    assert summary.prizes == [13, 7]
    assert next(read_summaries(STARS.replace("$13.00 (65%)", "still playing"))).prizes == []


def test_a_ticket_is_not_taken_for_money():
    ticket = GG.replace("#202", "#203").replace("$1,047.25", "$55 Entry")
    assert profits(poker, GG + ticket) == [987.25, 1017.25]
