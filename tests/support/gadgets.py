"""Edits that take a register out of each gadget, and leave its results as they are."""

WITHOUT_A_REGISTER = {
    "rs_dom_and": (
        """inner_q <= a_i[s] & b_i[s] ^ c_i[s];
        cross_q <= a_i[s] & b_i[1-s] ^ mask_i;""",
        """inner_q <= (a_i[s] & b_i[s] ^ c_i[s]) ^ (a_i[s] & b_i[1-s] ^ mask_i);
        cross_q <= '0;""",
    ),
    "rs_hpc3_and": (
        """^ masks_i[1];
        factor_q <= a_i[s];""",
        """^ masks_i[1] ^ a_i[s] & (b_i[1-s] ^ masks_i[0]);
        factor_q <= 1'b0;""",
    ),
    # The first mirror and the first gain become one step, and the second step only waits.
    "rs_masked_weigher": (
        "uniform_q <= next;",
        """uniform_q <= step == 1 ? earlier : step > 1 || !bits_i[0][0] ? next :
          next - (next >= Width'(Q) - Weights[Width-1:0] ? Width'(Q) : '0) + Weights[Width-1:0];""",
    ),
    "rs_unmask": (
        "public_q <= shares_i[s];",
        "public_q <= Adds ? shares_i[s] : s == 0 ? shares_i[0] ^ shares_i[1] : '0;",
    ),
}


def removing(module):
    """For the fixture edit_rtl."""
    return f"masked/{module}.sv", *WITHOUT_A_REGISTER[module]
