// The baseline: each work-item tests 32 candidate rows against one request, and writes one word of a bit matrix.
__kernel void check(__global const ulong* table, __global const ulong* requests, __global uint* matrix, uint firstRow,
                    uint rowCount, uint requestCount) {
    const uint words = (rowCount + 31) / 32;
    const uint request = get_global_id(0) / words;
    if (request >= requestCount) return;
    const uint first = get_global_id(0) % words * 32;
    const ulong taken = requests[request];
    uint fits = 0;
    for (uint bit = 0; bit < 32 && first + bit < rowCount; ++bit)
        if ((table[firstRow + first + bit] & taken) == 0) fits |= 1U << bit;
    matrix[get_global_id(0)] = fits;
}
