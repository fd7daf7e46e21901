from support.stepping import packed, part

WORDS = [0x155, 0, 0x1FF, 7, 0x100, 0x0AA, *range(200, 330)]  # a page and a part of one


def read_through(module):
    table = f"{9 * len(WORDS)}'h{packed(WORDS, 9):x}"
    with part(module, Width=9, Depth=len(WORDS), Words=table) as step:
        return [step(addr=address).data for address in [*range(len(WORDS)), 0]][1:]


def test_each_address_gives_its_word_a_cycle_later():
    assert read_through("rs_block_rom") == WORDS
