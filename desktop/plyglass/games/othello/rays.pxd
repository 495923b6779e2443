from plyglass.engine.bits cimport Bits

cdef Bits RAYS_DOWN[64][4]
cdef Bits RAYS_UP[64][4]
