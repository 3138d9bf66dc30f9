#pragma once

#include <nonet/photo/read_picture.h>

#include <vector>

namespace nonet::photo {

/// A picture, which must outlive it, and its halvings. Level n is smaller by 2 to the power of n.
class Pyramid
{
public:
    Pyramid(const GreyImage &image, const CancelToken &cancel);

    int levels() const { return int(m_halvings.size()) + 1; }
    const GreyImage &level(int index) const { return index == 0 ? m_image : m_halvings[index - 1]; }
    /// The finest level at which `distance` in the picture is at most `pixels`, or else the coarsest.
    int levelFor(float distance, float pixels) const;

private:
    const GreyImage &m_image;
    std::vector<GreyImage> m_halvings;
};

} // namespace nonet::photo
