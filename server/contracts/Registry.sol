// SPDX-License-Identifier: MIT
pragma solidity ^0.8.24;

/// @title The times at which a Licet deployment committed to batches of records
/// @notice Holds Merkle roots only. The records stay with the parties, who prove them against a root.
contract Registry {
    /// @notice The only account that can anchor.
    address public immutable owner = msg.sender;

    /// @notice When a root was anchored, in Unix seconds. Zero if it never was.
    mapping(bytes32 root => uint256 time) public anchoredAt;

    event Anchored(bytes32 indexed root, uint256 time);

    error NotOwner();
    error AlreadyAnchored(bytes32 root);

    /// @notice Records a root with the block's time, which can never be changed afterwards.
    function anchor(bytes32 root) external {
        if (msg.sender != owner) revert NotOwner();
        if (anchoredAt[root] != 0) revert AlreadyAnchored(root);

        anchoredAt[root] = block.timestamp;
        emit Anchored(root, block.timestamp);
    }
}
